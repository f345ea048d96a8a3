-- Documents and rows that the writers' suites share.

local coincide = require "coincide"
local rows = require "coincide.rows"

local sample = {}

-- Every character that some format gives a meaning, in the positions where it has one.
sample.HOSTILE = {
    [[<script>alert("x")</script> &amp; <!-- ']],
    "a | b \\| *c* __d__ e_f `g` [h](i) ![j](k) ~~l~~ $m$",
    [[\input{/nowhere} 100% & #1 ^^41 ~ {x]],
    "[1em] -- it''s",
    "* star",
    "# hash #",
    "1. one",
    "- dash",
    "> quote",
    "=1+1",
    "@SUM(A1)",
    "_x0041_ <r>rich</r>",
    "cu-α, Müller, 感情",
}

-- The text in every place where a document takes text.
function sample.everywhere(text, report)
    report = report or coincide.document { title = text }
    report:heading(text):text(text):list({ text }):fields { { text, text } }
    report:table({ { cell = text }, { cell = text } }, { { "cell", title = text } }, { caption = text })
    return report:quote(text, { source = text })
end
sample.PLACES = 12

function sample.charts(text, report)
    report = report or coincide.document()
    local points =
        { { name = text, round = text, value = 0.5, low = 0.25, high = 0.75 }, { name = "b", round = "r" } }
    local thresholds = { { value = 0.8, label = text } }
    report:chart { kind = "intervals", rows = points, thresholds = thresholds, caption = text }
    report:chart { kind = "trend", rows = points, thresholds = thresholds }
    local matrix = coincide.matrix { labels = { text }, cells = { { 1 } } }
    return report:chart { kind = "heatmap", matrix = matrix }
end

function sample.results()
    local function row(name, round, value, more)
        local made = more or {}
        made.measure, made.scope, made.name, made.round =
            "cu_alpha", name and "domain" or "project", name, round
        made.value, made.status = value, value and "ok" or "unused"
        return made
    end
    return rows.list({
        row(
            "emotion",
            "pilot",
            0.5,
            { low = 0.25, high = 0.75, confidence = 0.95, n = 1200, verdict = "unreliable" }
        ),
        row("topic", "pilot", nil, { note = "Nobody used it." }),
        row("emotion", "final", 0.9),
        row("topic", "final", 0.5),
        row(nil, "final", 0.7),
    }, rows.RESULT_FIELDS)
end

function sample.count(text, part)
    return select(2, text:gsub(part:gsub("%p", "%%%0"), ""))
end

return sample
