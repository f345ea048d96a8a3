-- Measures false alarms and catches for the table in docs/audits.md:
--
--     build/coincide run tests/audit/power.lua -- STUDIES

package.path = "tests/?.lua;" .. package.path
local study = require "audit.study"
local support = require "support"

local STUDIES = tonumber(arg[1] or 200)
local DRIFT = { cy = 0.4 }

-- The thresholds were chosen on lower seeds.
local FIRST_SEED = 90001

-- Each starts with two weeks' worth of documents.
local DESIGNS = {
    { name = "3 coders, 3 documents a week", weekly = 3 },
    { name = "3 coders, 1 document a week", weekly = 1 },
    { name = "3 coders, 3 very uneven documents", weekly = 3, difficulty = 0.8 },
    { name = "2 coders, 3 documents", weekly = 3, coders = { "ana", "cy" } },
    { name = "2 coders, 2 uneven documents", weekly = 2, coders = { "ana", "cy" }, difficulty = 0.6 },
    { name = "3 coders, 2 short documents, 1 recoded", weekly = 2, passages = 10, recoding = true },
    {
        name = "5 coders in pairs, 8 documents",
        weekly = 8,
        coders = { "ana", "ben", "cy", "di", "ed" },
        readers = 2,
    },
}

local function play(seed, design, counts)
    local weekly = study.new(seed, design)
    weekly:add(2 * design.weekly):judge()
    for _ = 2, 8 do
        if design.recoding then
            weekly:recode(weekly.documents[weekly:pick(#weekly.documents)])
        end
        if study.found(weekly:add(design.weekly):judge(), "drift")[1] then
            counts.alarms = counts.alarms + 1
        end
    end
    weekly:judge { accept = true }
    local finding = study.found(weekly:add(design.weekly, DRIFT):judge(), "drift")[1]
    local result = not finding and "missed"
        or finding.coder == "cy" and "named"
        or finding.coder and "wrong"
        or "team"
    counts[result] = counts[result] + 1
    counts.failed = counts.failed + (finding and finding.severity == "fail" and 1 or 0)
end

for _, design in ipairs(DESIGNS) do
    local counts = { alarms = 0, missed = 0, failed = 0, named = 0, wrong = 0, team = 0 }
    for seed = FIRST_SEED, FIRST_SEED + STUDIES - 1 do
        play(seed, design, counts)
    end
    local scale = 100 / STUDIES
    local caught, named, wrong = 100 - counts.missed * scale, counts.named * scale, counts.wrong * scale
    local row = "| %s | %.1f%% | %.0f%% | %.0f%% | %.0f%% | %.1f%% |"
    print(row:format(design.name, counts.alarms * scale / 7, caught, counts.failed * scale, named, wrong))
end
support.clean_up()
