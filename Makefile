# The front door. CMake and Ninja do the work, in build/.
.PHONY: all run test package check-all fuzz bench assets windows test-windows test-arm clean
.NOTPARALLEL:

CMAKE_FLAGS ?=
CTEST = ctest --test-dir build --output-on-failure --no-tests=error -j $(shell getconf _NPROCESSORS_ONLN)

# The tests run with the engine's assertions. What users run, install or time has none.
ASSERTIONS = -DNINEFOLD_ASSERTIONS=$(if $(filter test,$@),ON,OFF)

define build
	@tools/install-packages tools/packages.txt $(2)
	cmake -S . -B build -G Ninja $(ASSERTIONS) $(CMAKE_FLAGS)
	cmake --build build --target $(1)
endef

# A cross build has a folder of its own under build/, and no assimp.
define cross_build
	@tools/install-packages tools/cross/packages-$(1).txt $(3)
	tools/cross/$(1)-libraries
	cmake -S . -B build/$(1) -G Ninja --toolchain cmake/toolchain-$(1).cmake -DNINEFOLD_ASSIMP=OFF $(CMAKE_FLAGS)
	cmake --build build/$(1) --target $(2)
endef

all:
	$(call build,all)

run:
	$(call build,ninefold)
ifeq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	@echo "There is no display, so here is a picture of what there is to play:"
	@build/ninefold --sheet "$(CURDIR)/build/ninefold.png" --size 1920x1080
else
	build/ninefold
endif

test:
	$(call build,all,tools/packages-test.txt)
	$(CTEST) -LE slow

package:
	$(call build,installable,tools/packages-deb.txt)
	cd build && cpack

check-all:
	.ci/run
	$(CTEST) -L slow -LE soak
	tools/sanitize address -L 'play|soak'
	tools/install-packages tools/packages-node.txt
	tools/check-conversions $(firstword $(wildcard ../shared/data/models) assets)
	tools/check-packages
	tools/check-sdl2-compat
	tools/api/run check-reference
	tools/sanitize thread
	$(MAKE) test-windows test-arm

fuzz assets:
	$(call build,$@,tools/packages-dev.txt)

# All is built first, so that no compiler runs beside a benchmark.
bench:
	$(call build,all,tools/packages-dev.txt)
	cmake --build build --target bench -- -k 0

windows:
	$(call cross_build,windows,ninefold ninefold_shared examples/all)
	tools/cross/pack-windows

test-windows: windows
	$(call cross_build,windows,tests/all,tools/cross/packages-wine.txt)
	tools/cross/with-wine $(CTEST) --test-dir build/windows -LE slow
	tools/cross/with-wine tools/cross/check-zip

# The tests of the renderer, the examples and the games, less those that need a desktop or OpenGL.
ARM_TESTS = $(wildcard $(addprefix tests/,math image collide render examples game maze* leapman* pool* outpost*))

test-arm:
	$(call cross_build,arm,$(addsuffix /all,$(ARM_TESTS)))
	mkdir -p build/arm/chosen && printf 'subdirs(../%s)\n' $(ARM_TESTS) >build/arm/chosen/CTestTestfile.cmake
	$(CTEST) --test-dir build/arm/chosen -LE slow -E 'window|^bench'

clean:
	rm -rf build build-*/
