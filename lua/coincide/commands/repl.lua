-- coincide repl: the interactive prompt.

local common = require "coincide.common_options"
local system = require "coincide.core.system"

local LINE_FAILED = 1

---@param args table<string, any>
---@return coincide.Project?
local function load_project(args)
    return args.inputs[1] and require("coincide.model.loading").from_command(args)
end

---@param args table<string, any>
---@return fun(): coincide.Project
local function reloader(args)
    return function()
        local project = load_project(args)
            or error('there is nothing to reload; try project = coincide.load "FILE"', 0)
        rawset(_G, "project", project)
        return project
    end
end

---@param ... any
local function help(...)
    print(require("coincide.repl.help").text(...))
end

---@param project coincide.Project?
local function greet(project)
    print(("coincide %s. Type help() for help, Tab to complete, Ctrl-D to leave."):format(system.version))
    if project then
        print(require("coincide.repl.display").values(project))
        print "It is loaded as `project`. Try project:agree()"
    end
end

---@param args table<string, any>
---@return integer? status
local function run(args)
    local project = load_project(args)
    local interactive = system.is_terminal "stdin"
    require("coincide.cli.script").set_globals(project, {})
    rawset(_G, "report", require("coincide.document").new())
    rawset(_G, "help", help)
    rawset(_G, "reload", reloader(args))
    if interactive then
        greet(project)
    end
    local ok = require("coincide.repl").run(interactive)
    return not ok and not interactive and LINE_FAILED or nil
end

return {
    summary = "Explore a project at an interactive Lua prompt",
    description = [[
The inputs become the global project. Type help() at the prompt for what it can do.

On piped input there are no prompts, and the exit status is 1 if a line failed.]],
    example = { "coincide repl study", "echo 'project:Cu_alpha()' | coincide repl study" },
    arguments = {
        { name = "inputs", placeholder = "INPUT", count = "*", help = "A project, its folder, or an export" },
    },
    options = common.loading,
    document = false,
    run = run,
}
