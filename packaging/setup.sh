# shellcheck shell=bash
# Shared by run.sh, test.sh and .ci/run. Source it from the project's top folder.

build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libgl-dev
    qt6-qpa-plugins qt6-image-formats-plugins qt6-translations-l10n fonts-dejavu-core
    libpugixml-dev rapidjson-dev libdeflate-dev libzstd-dev
)

# Installs those of the Debian packages that are missing. Other systems must bring their own.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs what the exported scripts are tested and checked with, unless the lock file's versions are there.
install_web_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    if [[ ! tests/web/node_modules/.package-lock.json -nt tests/web/package-lock.json ]]; then
        npm ci --prefix tests/web --ignore-scripts --no-audit --no-fund
    fi
}

# Builds a target into build/. Further arguments go to CMake.
build() {
    local target=$1
    shift
    install_packages "${build_packages[@]}"
    if [[ ! -f build/CMakeCache.txt ]]; then
        cmake -S . -B build -G Ninja "$@"
    elif (($#)); then
        cmake -S . -B build "$@"
    fi
    cmake --build build --target "$target" --parallel "$(nproc)"
}
