# The front door. CMake and Ninja do the work, in build/.
.PHONY: all run test check-all fuzz bench assets clean
.NOTPARALLEL:

CMAKE_FLAGS ?=
CTEST = ctest --test-dir build --output-on-failure --no-tests=error -j $(shell getconf _NPROCESSORS_ONLN)
DEMO = assets/examples/robot.x

define build
	@tools/install-packages tools/packages.txt $(2)
	cmake -S . -B build -G Ninja $(CMAKE_FLAGS)
	cmake --build build --target $(1)
endef

all:
	$(call build,all)

run:
	$(call build,ninefold)
ifeq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	build/ninefold render $(DEMO) --stage --clip 0 --time 0.4 -o build/ninefold.png
	@echo "There is no display, so here is a picture: $(CURDIR)/build/ninefold.png"
else
	build/ninefold view $(DEMO)
endif

test:
	$(call build,all,tools/packages-test.txt)
	$(CTEST) -LE slow

check-all:
	.ci/run
	$(CTEST) -L slow --no-tests=ignore
	tools/check-conversions $(firstword $(wildcard ../shared/data/models) assets)
	tools/sanitize thread

fuzz bench assets:
	$(call build,$@,tools/packages-dev.txt)

clean:
	rm -rf build build-*/
