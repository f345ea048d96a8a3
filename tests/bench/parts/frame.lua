-- One call on a loaded project of 10,000 segments, which should return within a frame.

local coincide = require "coincide"
local inputs = require "inputs"
local timing = require "timing"

local FRAME = 0.016

-- What a measure is asked about, where it has no row for the project.
local SUBJECTS = { domain = { domain = "domain1" }, code = { code = "code1_1" } }

local project

local function case(method, given)
    local function run(rows)
        project = project or coincide.load(inputs.path("project", { segments = 10000 }))
        local times = {}
        for i = 1, 15 do
            local start = os.clock()
            project[method](project, given)
            times[i] = os.clock() - start
        end
        local seconds = timing.median(times)
        local subject = given and (given.domain and ", a domain" or ", a code") or ""
        rows[#rows + 1] =
            { call = method .. subject, time = timing.duration(seconds), met = seconds <= FRAME }
    end
    return { name = method, run = run }
end

local cases = {}
for i, measure in ipairs(require("coincide.measures").all) do
    local scope = measure.scopes.project and "project" or measure.scopes.domain and "domain" or "code"
    cases[i] = case(measure.name, SUBJECTS[scope])
end

return {
    title = "One measure on 10,000 loaded segments",
    columns = {
        { "call", title = "Measure" },
        { "time", title = "Processor time", align = "right" },
        { "met", title = "Within 16 ms" },
    },
    cases = cases,
}
