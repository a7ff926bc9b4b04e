# The Windows zip, which MinGW builds and Wine tests. ./dev reads this file.

build_windows() {
  install g++-mingw-w64-x86-64-posix dpkg-dev
  rm -f build/windows/*.zip build/dist/subpixel-*-windows-x64.zip
  build windows package
  mkdir -p build/dist
  mv build/windows/*.zip build/dist
  ls build/dist/subpixel-*-windows-x64.zip
}

check_windows() {
  build_windows
  install "${play_packages[@]}" libgl1 libglx-mesa0 wine wine64 xvfb xauth xdotool python3-xlib
  build release subpixel pack_cases
  local tests=(xvfb-run --auto-servernum --server-args '-screen 0 1600x1000x24' packaging/windows/tests/run "$@")
  # On a busy machine a wait for Wine's console or window can run out, for a reason that we have not found.
  "${tests[@]}" || { echo "Trying the tests under Wine once more." >&2 && "${tests[@]}"; }
}

# The native lint never compiles the files that are for Windows alone.
lint_windows() {
  install g++-mingw-w64-x86-64-posix dpkg-dev
  cmake/debian-source libsdl2-dev build/sources/SDL2 # The system's headers are configured for Linux.
  local cxx=/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++ rooms
  mapfile -t rooms < <(printf -- '-I%s\n' ./*/include games/puyo/include apps/cli)
  sources cpp | grep -z /windows/ | xargs -0 -I FILE -P "$(nproc)" clang-tidy-16 --quiet FILE -- -std=c++20 \
    --target=x86_64-w64-mingw32 -isystem $cxx -isystem $cxx/x86_64-w64-mingw32 -isystem build/sources/SDL2/include \
    -DHAVE_LIBC "${rooms[@]}" 2>&1 | { grep -v ' generated\.$' || true; }
}
