-- House rules: the scripts that a project names. Each runs in a process of its own, and all that comes back
-- from it is a list of messages, so it can add findings and do nothing else.

local problems = require "coincide.problems"
local system = require "coincide.core.system"

local house = {}

local OVERRUNS = {
    time = "it ran past the limit of %g seconds; look for an endless loop, or raise --timeout",
    memory = "it took more than the limit of %d MiB; hold less at once, or raise --memory",
    died = "its process ended before it finished",
}

---@param check { name: string, path: string }
---@param line string?
---@param message string
local function fail(check, line, message)
    local problem = { severity = "error", file = check.path, line = tonumber(line), message = message }
    error(problems.line(problem), 0)
end

---Runs one script, and gives its findings. It raises if the script errs or overruns.
---@param project coincide.Project
---@param check { name: string, path: string }
---@param results coincide.Rows
---@param limits { timeout: number, memory: integer }
---@return coincide.Finding[]
function house.run(project, check, results, limits)
    if not package.preload["coincide.host.sandbox"] then
        fail(check, nil, "house rules need the sandbox of the coincide program; run this audit with it")
    end
    local confined, source = require "coincide.audit.confined", system.read(check.path):gsub("^\u{FEFF}", "")
    local answer, why = require("coincide.host.sandbox").run(function()
        return confined.run(source, project, results)
    end, limits.timeout, limits.memory)
    if not answer then
        fail(check, nil, OVERRUNS[why]:format(why == "time" and limits.timeout or limits.memory))
    end
    local found = {}
    for _, said in ipairs(confined.unpack(answer or "")) do
        if said.severity == "error" then
            fail(check, said.line, said.message)
        end
        local message = ("%s: %s"):format(check.name, said.message)
        found[#found + 1] =
            { kind = "house_rule", severity = said.severity, rule = check.name, message = message }
    end
    return found
end

return house
