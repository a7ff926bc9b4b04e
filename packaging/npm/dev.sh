# The npm package, and the tools that check all of the repository's JavaScript.

# Installs Node, and the tools of package.json in node_modules.
install_javascript_tools() {
  install nodejs
  command -v npm >/dev/null || install npm  # NodeSource's nodejs has its own, and conflicts with Debian's.
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
}

format_npm() {
  install_javascript_tools
  sources '[cm]?[jt]s' | xargs -0 node_modules/.bin/prettier --log-level warn "${1:---write}"
}

lint_npm() {
  format_npm --check
  node_modules/.bin/eslint --max-warnings 0
  node_modules/.bin/tsc
}

build_npm() {
  install_javascript_tools
  wasm subpixel_browser subpixel_node
  local source=bindings/javascript built=build/wasm/bindings/javascript package=build/npm
  rm -rf $package build/dist/subpixel-*.tgz && mkdir -p $package build/dist
  cp -r $source/{README.md,package.json,src,example} LICENSE $built/NOTICES.txt $package
  cp examples/levels/{park.tmx,starter.tsx,starter.png} $package/example
  cp $built/browser/subpixel.{js,wasm} $package/src
  cp $built/node/subpixel.js $package/src/subpixel.cjs
  node_modules/.bin/tsc --project $source --outDir $package/types
  mv $package/src/*.d.ts $package/types
  node $source/tools/write_job_types.js $package
  (
    cd $package
    npm pkg set version="$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' ../wasm/CMakeCache.txt)"
    echo "build/dist/$(npm pack --silent --pack-destination ../dist)"
  )
}

# The tests run in a new project outside the checkout, on the packed package.
check_npm() (
  install chromium
  build release subpixel
  build_npm
  export SUBPIXEL_CHECKOUT=$PWD
  project=$(mktemp -d)
  trap 'rm -rf "$project"' EXIT
  cp bindings/javascript/tests/* "$project"
  cd "$project"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --offline --no-audit --no-fund --loglevel=error "$SUBPIXEL_CHECKOUT"/build/dist/subpixel-*.tgz
  node --test --test-reporter=spec ./*.test.js
)
