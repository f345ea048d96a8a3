-- Every command, reader and writer, and the Lua API in loops, at a usual size and at ten times that.

local inputs = require "inputs"
local options = require "coincide.options"
local shell = require "shell"
local timing = require "timing"
local words = require "coincide.words"

local MOST_GROWTH = 12
local SEGMENTS, ITEMS = 20000, 20000

-- Each gives the generator's settings for a number of segments.
local SHAPES = {
    usual = function(segments)
        return { segments = segments, documents = segments // 500, text = 1 }
    end,
    huge = function(segments)
        return { segments = segments, documents = 1, text = 1 }
    end,
    tiny = function(segments)
        return { segments = segments, documents = segments // 2, coders = 2, text = 1 }
    end,
    deep = function(segments)
        return { segments = segments, documents = segments // 2500, domains = 2, depth = 40 }
    end,
    -- Under five documents, intervals are taken over passages.
    ["deep and huge"] = function(segments)
        return { segments = segments, documents = 1, domains = 2, depth = 40 }
    end,
}
local ALL_SHAPES = { "usual", "huge", "tiny", "deep" }

local cases = {}

local function add_row(rows, name, size, runs)
    local small, large = table.unpack(runs)
    local time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    rows[#rows + 1] = {
        work = name,
        size = words.integer(size),
        usual = timing.describe(small),
        tenfold = timing.describe(large),
        time = ("%.1f×"):format(time),
        megabytes = ("%.0f MB"):format(large.megabytes),
        memory = ("%.1f×"):format(memory),
        met = not large.unfinished and math.max(time, memory) <= MOST_GROWTH,
    }
end

-- `arguments(size)` gives coincide's arguments, with any of timing's fields for a command.
local function case(name, size, arguments)
    local function run(rows)
        local commands = {}
        for i, scale in ipairs { 1, 10 } do
            commands[i] = options.with({ patience = 60, slow = 2 }, arguments(scale * size))
            table.insert(commands[i], 1, timing.program)
        end
        add_row(rows, name, size, timing.compare(commands, 3))
    end
    cases[#cases + 1] = { name = name, run = run }
end

-- A command's words, with the input in place of "INPUT".
local function filled(command, path)
    local copy = options.with(command, {})
    for i, word in ipairs(copy) do
        copy[i] = word == "INPUT" and path or word
    end
    return copy
end

local function on_projects(name, shapes, command, size)
    for _, shape in ipairs(shapes) do
        case(name .. ", " .. shape, size or SEGMENTS, function(segments)
            return filled(command, inputs.path("project", SHAPES[shape](segments)))
        end)
    end
end

local function scratch(name)
    return timing.scratch .. "/" .. name
end

local function forget_audits()
    shell.run("rm -f %s*", scratch "audits.sqlite")
end

local AUDIT = { "audit", "INPUT", "--history", scratch "audits.sqlite", before = forget_audits }
AUDIT.passes = { [1] = true, [3] = true }

on_projects("agree", ALL_SHAPES, { "agree", "INPUT" })
on_projects("agree", { "deep and huge" }, { "agree", "INPUT" }, SEGMENTS // 10)
on_projects("agree --measure all", ALL_SHAPES, { "agree", "INPUT", "--measure", "all" })
on_projects("agree --unit word", { "usual", "huge" }, { "agree", "INPUT", "--unit", "word" })
on_projects("agree --by pair", { "usual" }, { "agree", "INPUT", "--by", "pair" })
on_projects("agree --by document", { "usual", "tiny" }, {
    "agree",
    "INPUT",
    "--by",
    "document",
    "--scope",
    "project",
})
on_projects("agree --interval bootstrap", { "usual" }, {
    "agree",
    "INPUT",
    "--interval",
    "bootstrap",
    "--scope",
    "domain",
})
on_projects("check", ALL_SHAPES, { "check", "INPUT" })
on_projects("segments", { "usual", "tiny" }, { "segments", "INPUT" })
on_projects("explain", ALL_SHAPES, { "explain", "INPUT" })
on_projects("explain --format json", { "usual" }, { "explain", "INPUT", "--format", "json" })
on_projects("report", ALL_SHAPES, { "report", "INPUT", "-o", scratch "report.html" })
on_projects("plan", { "usual", "tiny" }, { "plan", "INPUT" })
on_projects("import", { "usual", "tiny" }, { "import", "INPUT", "--force", "-o", scratch "imported.yaml" })
on_projects("audit", ALL_SHAPES, AUDIT)
on_projects("ratings --domain", { "usual", "huge" }, {
    "ratings",
    "INPUT",
    "--domain",
    "domain1",
    "--unit",
    "word",
})

case("history", 30, function(runs)
    local history = ("%s/history-%d.sqlite"):format(inputs.folder, runs)
    for _ = 1, shell.read(history) and 0 or runs do
        shell.run("%s audit projects/interviews --history %s >/dev/null || true", timing.program, history)
    end
    return { "history", "projects/interviews", "--history", history }
end)

for _, format in ipairs { "span_table", "refi_qda", "label_studio", "doccano", "brat" } do
    for _, shape in ipairs(format == "brat" and { "usual", "huge" } or { "usual", "huge", "tiny" }) do
        case(("read %s, %s"):format(format, shape), SEGMENTS, function(segments)
            local settings = SHAPES[shape](segments)
            local path = inputs.path(format, settings)
            local command = { "check", "--read-by", "all", format ~= "doccano" and path or nil }
            for coder = 1, format == "doccano" and (settings.coders or 5) or 0 do
                command[#command + 1] = ("%s/coder%d.jsonl"):format(path, coder)
            end
            return command
        end)
    end
end

case("read dedoose", SEGMENTS // 4, function(segments)
    return {
        "check",
        inputs.path("dedoose", options.with(SHAPES.usual(segments), { codes = 20, domains = 4 })),
    }
end)

case("read quotes in 20 long texts", 100000, function(segments)
    return { "check", inputs.path("quotes", { segments = segments, documents = 20 }) }
end)

local RATINGS = {
    { "ratings, wide", "ratings_csv", { missing = 0.1 } },
    { "ratings, long", "ratings_csv", { coders = 2000, each = 5 } },
    { "ratings, xlsx", "ratings_xlsx", {} },
    { "ratings, interval", "ratings_csv", { coders = 3, values = "numbers" }, "interval" },
    { "ratings, ordinal", "ratings_csv", { coders = 3, values = "numbers" }, "ordinal" },
}
for _, table_of in ipairs(RATINGS) do
    local name, format, shape, level = table.unpack(table_of)
    case(name, ITEMS, function(items)
        local path = inputs.path(format, options.with(shape, { items = items }))
        return { "ratings", path, "--level", level or "nominal" }
    end)
end

for _, format in ipairs { "markdown", "html", "latex", "csv", "xlsx", "json" } do
    on_projects("write " .. format, { "usual" }, { "segments", "INPUT", "--format", format })
end

local function loop(name, script, shapes, size)
    local command = { "run", "tests/bench/scripts/loops.lua", "INPUT", "--", script, self_timed = true }
    on_projects("Lua: " .. name, shapes, command, size)
end

loop("select and measure each document", "select", { "usual", "tiny" })
loop("disagreements of each document", "disagreements", { "usual", "tiny" })
loop("add half as many again", "add", { "usual", "huge" })
loop("remove half", "remove", { "usual", "huge" })
loop("iterate the segments", "iterate", { "usual" }, 100000)
loop("ratings from lists", "ratings", { "usual" })

return {
    title = "Ten times the data",
    columns = {
        { "work", title = "Work" },
        { "size", title = "Size", align = "right" },
        { "usual", title = "Time", align = "right" },
        { "tenfold", title = "Tenfold", align = "right" },
        { "time", title = "Growth", align = "right" },
        { "megabytes", title = "Peak", align = "right" },
        { "memory", title = "Growth", align = "right" },
        { "met", title = "Within 12×" },
    },
    cases = cases,
}
