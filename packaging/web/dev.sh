# The lab as a static site. ./dev sources this file.

# wasm TARGET...: builds in build/wasm. The site and the npm package share it, so the libraries are compiled once.
wasm() {
  install emscripten nodejs dpkg-dev
  # Only Debian's own Node finds Emscripten's modules unaided.
  NODE_PATH=/usr/share/nodejs build wasm "$@"
}
