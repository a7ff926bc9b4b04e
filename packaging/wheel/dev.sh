# The Python package.

wheel_tools=build/wheel/tools/bin

install_wheel_tools() {
  install "${build_packages[@]}" python3-dev python3-venv dpkg-dev
  cmp -s packaging/wheel/tools.txt build/wheel/tools/installed && return
  /usr/bin/python3 -m venv --clear build/wheel/tools
  $wheel_tools/pip install --quiet --requirement packaging/wheel/tools.txt
  cp packaging/wheel/tools.txt build/wheel/tools/installed
}

# Nothing of the native build can be used again, since that is compiled against the system's shared libraries.
build_wheel() {
  install_wheel_tools
  rm -f build/dist/subpixel-*.whl
  CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) $wheel_tools/pip wheel --quiet --no-build-isolation --no-deps --wheel-dir build/dist \
    --config-settings build-dir=build/wheel/cmake \
    --config-settings cmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=ON \
    --config-settings cmake.define.SUBPIXEL_SOURCES="$PWD/build/sources" .
  echo build/dist/subpixel-*.whl
}

# Installs the wheel in a new environment outside the checkout, and tests it there.
check_wheel() (
  build release subpixel
  build_wheel
  checkout=$PWD
  away=$(mktemp -d)
  trap 'rm -rf "$away"' EXIT
  /usr/bin/python3 -m venv "$away/venv"
  "$away/venv/bin/pip" install --quiet --constraint packaging/wheel/tools.txt build/dist/subpixel-*.whl pytest nanobind
  cd "$away"
  SUBPIXEL_NATIVE=$checkout/build/subpixel venv/bin/python -B -m pytest --quiet -p no:cacheprovider \
    "$checkout/bindings/python/tests" "$@"
)

lint_wheel() {
  install_wheel_tools
  $wheel_tools/mypy --strict --cache-dir build/wheel/mypy bindings/python/subpixel bindings/python/bench/*.py
  cmake --preset lint -B build/wheel/lint --log-level=WARNING -DSKBUILD=ON -DSKBUILD_SCRIPTS_DIR=bin -DSUBPIXEL_UNITY=ON \
    -DSUBPIXEL_LAB=OFF -DSUBPIXEL_TESTS=OFF -DPython_EXECUTABLE="$PWD/$wheel_tools/python" >/dev/null
  sed -n 's/^ *"file": "\(.*bindings\/python\/.*\)",\?$/\1/p' build/wheel/lint/compile_commands.json |
    xargs -d '\n' clang-tidy-16 --quiet --config-file .clang-tidy -p build/wheel/lint 2>&1 | { grep -v ' generated\.$' || true; }
}
