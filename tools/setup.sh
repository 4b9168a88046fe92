# shellcheck shell=bash
# Shared by the scripts beside it: installs missing system packages, and builds.
# It reads no input and writes only to standard error, so the program that runs next can be piped to.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${PARLOUR_BUILD_DIR:-$root/build}

build_packages=(
    g++ cmake ninja-build ccache
    libboost-dev libboost-program-options-dev libboost-test-dev
    libeigen3-dev libfmt-dev libncurses-dev libssl-dev libunistring-dev libzstd-dev nlohmann-json3-dev
)

# shellcheck disable=SC2034 # For the scripts that ask for them.
sanitizer_packages=(clang-16 libclang-rt-16-dev llvm-16)
test_packages=(curl git qemu-user python3 python3-jsonschema python3-pip python3-pytest python3-setuptools python3-wheel)
[[ $(uname -m) != x86_64 ]] || test_packages+=(g++-aarch64-linux-gnu)
# Only parlour-web needs these. A Node that did not come from apt will do.
web_packages=(libqrcodegencpp-dev)
command -v npm >/dev/null || web_packages+=(nodejs npm)
test_packages+=("${web_packages[@]}" chromium)
# For a build folder that is new.
cmake_options=()

# Installs those of the named Debian packages that are missing. Without apt it can only name them.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        [[ -f $build/CMakeCache.txt ]] || echo "Parlour needs your system's equivalents of: $*"
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get -qq update || echo "Could not refresh the package lists; trying the old ones."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}"
} </dev/null >&2

# Builds one CMake target, with any extra packages that follow its name.
build_target() (
    target=$1
    shift
    mkdir -p "$build"
    # Two programs may be started at once, as the two ends of a connection are.
    if command -v flock >/dev/null; then
        exec 9>"$build/.lock"
        flock 9
    fi
    install_packages "${build_packages[@]}" "$@"
    if [[ ! -f $build/build.ninja && ! -f $build/Makefile ]]; then
        generator=()
        if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
            generator=(-G Ninja)
        fi
        cmake -S "$root" -B "$build" "${generator[@]}" "${cmake_options[@]}"
    fi
    if [[ " $* " == *" ${web_packages[0]} "* ]] && ! grep -qx PARLOUR_WEB:BOOL=ON "$build/CMakeCache.txt"; then
        cmake -S "$root" -B "$build" -DPARLOUR_WEB=ON
    fi
    if [[ -n ${PARLOUR_WERROR:-} ]]; then
        cmake -S "$root" -B "$build" -DPARLOUR_WERROR="$PARLOUR_WERROR"
    fi
    cmake --build "$build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" |
        sed '/^ninja: no work to do/d'
) </dev/null >&2
