# The lab as a static site. ./dev sources this file.

# wasm TARGET...: builds in build/wasm. The site and the npm package share it, so the libraries are compiled once.
wasm() {
  install emscripten nodejs dpkg-dev
  # Only Debian's own Node finds Emscripten's modules unaided.
  NODE_PATH=/usr/share/nodejs build wasm "$@"
}

build_web() {
  install fonts-dejavu-core
  wasm lab_page
  rm -rf build/web && mkdir build/web
  cp apps/lab/web/page/*.{html,css,svg,js} build/wasm/apps/lab/web/{lab.js,lab.wasm,NOTICES.txt} build/web
  cp LICENSE build/web/LICENSE.txt
  echo "The site is in build/web. To try it: python3 -m http.server --bind 127.0.0.1 --directory build/web"
}

check_web() {
  build_web
  build release subpixel
  install chromium unzip
  install_javascript_tools
  node --test --test-reporter=spec packaging/web/tests/site.test.js
}
