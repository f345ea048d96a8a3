-- Whole-process time and peak memory, as medians of runs that take turns.

local json = require "json"
local shell = require "shell"
local tables = require "coincide.tables"

local timing = {}

local BENCH = os.getenv "BENCH"
local PATIENCE = 600 -- seconds, after which a command is ended
local TIMED_OUT = 128 + 14
local SLOW = 8 -- seconds, beyond which a command runs once

timing.program = os.getenv "COINCIDE"
timing.scratch = os.getenv "SCRATCH"
timing.clock = os.getenv "CLOCK" == "cpu" and "processor" or "wall"

-- A command is a list of words, and may have:
--   passes      the exit statuses that count as success, beside 0
--   before      a function to call before each run
--   self_timed  it prints the seconds that its own work took
--   patience    in place of PATIENCE
--   slow        in place of SLOW
--   keep        a name under which a slow result is kept for later runs
local function run_once(command)
    if command.before then
        command.before()
    end
    local output, errors = timing.scratch .. "/output", timing.scratch .. "/errors"
    local words = { BENCH .. "/stopwatch", command.patience or PATIENCE, output, table.unpack(command) }
    local line = table.concat(tables.map(words, shell.quote), " ")
    local pipe <close> = assert(io.popen(line .. " </dev/null 2>" .. shell.quote(errors)))
    local status, wall, processor, kilobytes = pipe:read("n", "n", "n", "n")
    if status ~= 0 and status ~= TIMED_OUT and not (command.passes or {})[status] then
        error(("%s\nended with %s: %s"):format(table.concat(command, " "), status, shell.read(errors)), 0)
    end
    local run = { seconds = timing.clock == "wall" and wall or processor, megabytes = kilobytes / 1024 }
    run.unfinished = status == TIMED_OUT
    run.output = (command.keep or command.self_timed or command.read) and shell.read(output)
    run.seconds = command.self_timed and tonumber(run.output) or run.seconds
    return run, wall
end

function timing.median(numbers)
    table.sort(numbers)
    return (numbers[(#numbers + 1) // 2] + numbers[#numbers // 2 + 1]) / 2
end

local function summarise(runs)
    local summary = { output = runs[1].output, unfinished = runs[1].unfinished, earlier = runs[1].earlier }
    for _, key in ipairs { "seconds", "megabytes" } do
        summary[key] = timing.median(tables.map(runs, function(run)
            return run[key]
        end))
    end
    return summary
end

-- The first run of a command, and whether it is too slow to repeat.
local function first_run(command)
    local path = command.keep and ("%s/%s.%s"):format(require("inputs").folder, command.keep, timing.clock)
    local kept = path and shell.read(path)
    if kept then
        local run = json.decode(kept)
        run.earlier = true
        return run, true
    end
    local run, wall = run_once(command)
    if path and run.seconds > SLOW and not run.unfinished then
        shell.write(path, require("coincide.json").encode(run))
    end
    return run, wall > (command.slow or SLOW)
end

-- Runs the commands in turn, `rounds` times, and returns { seconds, megabytes, output } for each.
function timing.compare(commands, rounds)
    local runs, slow = {}, {}
    for i, command in ipairs(commands) do
        runs[i] = {}
        runs[i][1], slow[i] = first_run(command)
    end
    for _ = 2, rounds do
        for i, command in ipairs(commands) do
            runs[i][#runs[i] + 1] = not slow[i] and run_once(command) or nil
        end
    end
    return tables.map(runs, summarise)
end

-- What a command prints.
function timing.output(command)
    return run_once({ read = true, table.unpack(command) }).output
end

function timing.duration(seconds)
    if seconds < 1 then
        return (seconds < 0.01 and "%.1f ms" or "%.0f ms"):format(1000 * seconds)
    end
    return (seconds < 10 and "%.2f s" or "%.0f s"):format(seconds)
end

function timing.describe(run)
    local marks = run.unfinished and " (stopped)" or run.earlier and " (an earlier run)" or ""
    return timing.duration(run.seconds) .. marks
end

return timing
