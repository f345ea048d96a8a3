-- Writes a C table of the modules that are compiled in: embed.lua TABLE FILE...
--
-- A C file gives each `luaopen_a_b` that it defines as the module a.b. A Lua file under lua/ is the module
-- of its path; any other file there (a style sheet, a template) is a module that returns its bytes, so
-- lua/coincide/layout/page.css is `require "coincide.layout.page_css"`. MODULE=FILE names a file elsewhere.

---@param path string
---@return string
local function read(path)
    local file <close> = assert(io.open(path, "rb"))
    return file:read "a"
end

---@param argument string
---@return string name
---@return string path
local function locate(argument)
    local name, path = argument:match "^(.-)=(.*)$"
    if name then
        return name, path
    end
    name = argument:gsub("^lua/", ""):gsub("%.lua$", ""):gsub("^coincide/init$", "coincide")
    name = name:gsub("%.", "_"):gsub("/", ".")
    return name, argument
end

---@param name string
---@param path string
---@return string
local function bytecode(name, path)
    local source = read(path)
    if not path:find "%.lua$" then
        source = ("return %q"):format(source)
    end
    return string.dump(assert(load(source, "=[" .. name .. "]")))
end

---@param bytes string
---@return string
local function c_string(bytes)
    local escaped = bytes:gsub("[^%w_ ]", function(byte)
        return ("\\%03o"):format(byte:byte())
    end)
    return '"' .. escaped .. '"'
end

local entries = {}
print '#include "bind/modules.h"'
for i = 2, #arg do
    if arg[i]:find "%.c$" then
        for name in read(arg[i]):gmatch "\nint luaopen_(coincide_[%w_]+)%(" do
            print(("int luaopen_%s(lua_State *L);"):format(name))
            entries[#entries + 1] = ('{"%s", luaopen_%s, NULL, 0},'):format(name:gsub("_", ".", 2), name)
        end
    else
        local name, path = locate(arg[i])
        local code = bytecode(name, path)
        entries[#entries + 1] = ('{"%s", NULL, %s, %d},'):format(name, c_string(code), #code)
    end
end
print(("const Module %s[] = {\n%s\n{NULL, NULL, NULL, 0}};"):format(arg[1], table.concat(entries, "\n")))
