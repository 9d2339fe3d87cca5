- id: dsx
  name: dsx check
  description: Checks the staged files against the design system, with the project's dsx or the one on PATH.
  language: system
  entry: sh -c 'PATH="$PWD/node_modules/.bin:$PATH" exec dsx check "$@"' dsx
  files: (?i)\.([cm]?[jt]sx?|vue|svelte|astro|html?|p?css|s[ac]ss|less)$
  exclude: (?i)\.d\.[cm]?ts$|\.min\.\w+$
  require_serial: true
