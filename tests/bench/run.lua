-- The benchmarks, as Markdown; `make bench` runs this. Each part is a table, and each of its cases gives
-- some rows. Only the cases whose "part/case" holds the word in ONLY are run.

package.path = "tests/bench/?.lua;tests/?.lua;" .. package.path
local coincide = require "coincide"
local shell = require "shell"
local timing = require "timing"

local PARTS = { "targets", "peers", "wide", "frame" }

local function machine()
    local cpus = shell.read "/proc/cpuinfo" or ""
    local _, count = cpus:gsub("processor%s*:", "")
    local model = cpus:match "model name%s*: ([^\n]*)" or "unknown processor"
    local load = (shell.read "/proc/loadavg" or "unknown"):match "%S+"
    local pattern = "coincide %s on %d × %s; %s time; load %s at the start.\n"
    return pattern:format(coincide.version, count, model, timing.clock, load)
end

local function show_progress(part, rows)
    for _, row in ipairs(rows) do
        local cells = require("coincide.tables").map(part.columns, function(column)
            return require("coincide.cells").text(row[column[1]])
        end)
        io.stderr:write("  ", table.concat(cells, " | "), "\n")
    end
end

-- Returns the rows, and how many cases broke.
local function run_part(name, part)
    local rows, broken = {}, 0
    for _, case in ipairs(part.cases) do
        local path = name .. "/" .. case.name
        if path:find(os.getenv "ONLY" or "", 1, true) then
            io.stderr:write(path, "\n")
            local before = #rows
            local ok, failure = pcall(case.run, rows)
            show_progress(part, table.move(rows, before + 1, #rows, 1, {}))
            if not ok then
                broken = broken + 1
                io.stderr:write("  failed: ", tostring(failure), "\n")
            end
        end
    end
    return rows, broken
end

local measured, broken = 0, 0
print(machine())
for _, name in ipairs(PARTS) do
    local part = require("parts." .. name)
    local rows, failures = run_part(name, part)
    measured, broken = measured + #rows, broken + failures
    if #rows > 0 then
        print(coincide.render(coincide.document():heading(part.title):table(rows, part.columns), "markdown"))
        io.stdout:flush()
    end
end
if measured + broken == 0 then
    io.stderr:write("no case matches ONLY; the parts are ", table.concat(PARTS, ", "), "\n")
end
os.exit(measured > 0 and broken == 0)
