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
