-- From the top of a checkout: luarocks --lua-version 5.4 make src/coincide-dev-1.rockspec
-- `make rockspec` writes a copy whose source is a real repository.
rockspec_format = "3.0"
package = "coincide"
version = "dev-1"
source = { url = "git+file://." }
description = { summary = "Measures and explains inter-coder agreement" }
dependencies = { "lua >= 5.4, < 5.5" }
build = {
    type = "make",
    build_variables = { LUA = "$(LUA)", BUILD = "build" },
    install_pass = false,
    install = { bin = { "build/coincide" }, lib = { "build/coincide.so" } },
    copy_directories = { "docs", "projects" },
}
