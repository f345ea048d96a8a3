-- The peers' commands, and the check that a peer computed what we did.

local json = require "json"
local timing = require "timing"

local rivals = {}

local BENCH = os.getenv "BENCH"

local function peer(name, path, ...)
    local command = { keep = name .. "-" .. path:match "[^/]*$", ... }
    command[#command + 1] = path
    return command
end

function rivals.python(name, path)
    return peer(name, path, os.getenv "PYTHON", "tests/bench/peers/peer.py", name)
end

function rivals.irr(path)
    return peer("irr", path, BENCH .. "/irr/bin/Rscript", "tests/bench/peers/irr.R")
end

function rivals.npm(path)
    local modules = "NODE_PATH=" .. BENCH .. "/npm/node_modules"
    return peer("npm", path, "env", modules, "node", "tests/bench/peers/krippendorff.js")
end

-- Our first result row for a command.
function rivals.our_row(command)
    local words = { table.unpack(command) }
    words[#words + 1] = "--format=json"
    return json.decode(timing.output(words)).results[1]
end

-- Raises unless the numbers that a peer printed are our value, then our limits, each within its tolerance.
function rivals.check(run, row, tolerances)
    local ours, next_number = { row.value, row.low, row.high }, run.output:gmatch "%S+"
    for i, tolerance in ipairs(tolerances or { 1e-9 }) do
        local theirs = tonumber(next_number() or "")
        if not (theirs and math.abs(theirs - ours[i]) <= tolerance) then
            error(("the peer gives %s where we give %s"):format(theirs, ours[i]), 0)
        end
    end
end

return rivals
