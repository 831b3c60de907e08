# private_apt deb|deb-src [OPTION...]: sets `apt` to an apt-get whose sources, lists and cache lie under ./apt,
# and updates it. It uses the system's Debian mirror, and leaves the system's own configuration alone.
private_apt() {
    local type=$1 mirror suite
    shift
    read -r mirror suite < <(apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Identifier: Packages' \
        'Label: Debian' 'Component: main') || true
    if [ -z "${suite:-}" ]; then
        echo "The cross builds take their libraries from Debian, and apt lists no Debian mirror." >&2
        return 1
    fi
    mkdir -p apt/lists/partial apt/parts
    : >apt/status
    echo "$type $mirror $suite main" >apt/sources.list
    apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/apt/sources.list" -o "Dir::Etc::sourceparts=$PWD/apt/parts"
        -o "Dir::State::lists=$PWD/apt/lists" -o "Dir::State::status=$PWD/apt/status" -o "Dir::Cache=$PWD/apt"
        -o "APT::Sandbox::User=$(id -un)" "$@")
    "${apt[@]}" update
}
