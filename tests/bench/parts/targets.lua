-- Large jobs, each beside what it is held to: a parser's floor, a peer, or another of our own jobs.

local inputs = require "inputs"
local options = require "coincide.options"
local rivals = require "rivals"
local timing = require "timing"

local FLOORS = os.getenv "BENCH" .. "/floor-"
local ROUNDS = 5

local function add(rows, work, run, target, measured, met)
    rows[#rows + 1] =
        { work = work, time = timing.describe(run), target = target, measured = measured, met = met }
end

local function within(rows, work, run, times, standard, name)
    local ratio, target = run.seconds / standard.seconds, "within %g× %s, %s"
    add(
        rows,
        work,
        run,
        target:format(times, name, timing.describe(standard)),
        ("%.2f×"):format(ratio),
        ratio <= times
    )
end

local function faster(rows, work, run, times, peer, name)
    local ratio, target = peer.seconds / run.seconds, "%g× faster than %s, %s"
    add(
        rows,
        work,
        run,
        target:format(times, name, timing.describe(peer)),
        ("%.0f×"):format(ratio),
        ratio >= times
    )
end

local function fits(rows, work, run, megabytes)
    add(rows, work, run, megabytes .. " MB", ("%.0f MB"):format(run.megabytes), run.megabytes <= megabytes)
end

local function agree(shape, ...)
    return { timing.program, "agree", inputs.path("project", shape), ... }
end

local function alpha(shape, ...)
    return { timing.program, "ratings", inputs.path("ratings_csv", shape), "--measure", "alpha", ... }
end

local MILLION_SEGMENTS = { segments = 1000000, documents = 2000, coders = 5, codes = 200, domains = 20 }
local MILLION_ITEMS = { items = 1000000, coders = 5, missing = 0.1 }

local VARIATIONS = {
    { "The same, lengths times 1,000", { stretch = 1000 } },
    { "The same, 2,000 codes", { codes = 2000 } },
    { "The same, 200 coders, 3 to a document", { coders = 200, readers = 3 } },
}

local function segments(rows)
    local first = agree(MILLION_SEGMENTS)
    local commands = { { FLOORS .. "yaml", first[3] }, first }
    for i, variation in ipairs(VARIATIONS) do
        commands[2 + i] = agree(options.with(MILLION_SEGMENTS, variation[2]))
    end
    local runs, work = timing.compare(commands, ROUNDS), "agree, 1,000,000 segments"
    within(rows, work, runs[2], 1.5, runs[1], "the libyaml floor")
    fits(rows, work, runs[2], 200)
    for i, variation in ipairs(VARIATIONS) do
        within(rows, variation[1], runs[2 + i], 1.5, runs[2], "the first")
    end
end

local function unitizing(rows)
    local shape = options.with(MILLION_SEGMENTS, { segments = 100000, documents = 200 })
    local runs = timing.compare({ agree(shape, "--measure", "unitizing_alpha"), agree(shape) }, ROUNDS)
    within(rows, "unitizing_alpha, 100,000 segments", runs[1], 1.5, runs[2], "agree")
end

local function nominal(rows)
    local ours, work = alpha(MILLION_ITEMS), "Nominal alpha, 1,000,000 items by 5"
    local path = ours[3]
    local runs =
        timing.compare({ ours, { FLOORS .. "csv", path }, rivals.python("nltk_alpha", path) }, ROUNDS)
    rivals.check(runs[3], rivals.our_row(ours))
    within(rows, work, runs[1], 5, runs[2], "the libcsv floor")
    faster(rows, work, runs[1], 25, runs[3], "nltk")
    fits(rows, work, runs[1], 120)
end

local function distinct(rows)
    local shape = { items = 100000, coders = 3, values = "numbers" }
    local commands =
        { alpha(shape, "--level", "interval"), alpha(shape, "--level", "ordinal"), alpha(MILLION_ITEMS) }
    local runs = timing.compare(commands, ROUNDS)
    for i, level in ipairs { "Interval", "Ordinal" } do
        within(rows, level .. " alpha, 100,000 by 3, all distinct", runs[i], 1, runs[3], "the million items")
    end
end

-- A case that is a race with one Python peer.
local function race(how)
    return function(rows)
        local ours = alpha(how.shape, table.unpack(how.words or {}))
        local runs = timing.compare({ ours, rivals.python(how.peer, ours[3]) }, ROUNDS)
        rivals.check(runs[2], rivals.our_row(ours), how.tolerances)
        faster(rows, how.work, runs[1], how.times, runs[2], how.peer:match "%a+")
    end
end

local crowd = race {
    work = "Alpha, 100,000 items, 5 of 2,000 coders each",
    shape = { items = 100000, coders = 2000, each = 5 },
    peer = "nltk_alpha",
    times = 20,
}

local bootstrap = race {
    work = "BCa bootstrap, 10,000 resamples of 10,000 by 5",
    shape = { items = 10000, coders = 5 },
    words = { "--interval", "bootstrap", "--resamples", "10000" },
    peer = "scipy_bca",
    tolerances = { 1e-9, 1e-3, 1e-3 }, -- the limits come from different random draws
    times = 300,
}

local masi = race {
    work = "Alpha with MASI, 10,000 by 3, 50 labels",
    shape = { items = 10000, coders = 3, values = "sets", categories = 50 },
    words = { "--level", "set" },
    peer = "nltk_masi",
    tolerances = { 1e-3 }, -- nltk 3.8 rounds MASI's thirds to two decimals
    times = 150,
}

return {
    title = "Large jobs",
    columns = require("parts.peers").columns,
    cases = {
        { name = "segments", run = segments },
        { name = "unitizing", run = unitizing },
        { name = "nominal", run = nominal },
        { name = "crowd", run = crowd },
        { name = "distinct", run = distinct },
        { name = "bootstrap", run = bootstrap },
        { name = "masi", run = masi },
    },
}
