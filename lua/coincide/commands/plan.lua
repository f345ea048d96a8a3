-- coincide plan: how much must be double-coded.

local coincide = require "coincide"
local common = require "coincide.common_options"
local options = require "coincide.options"
local planning = require "coincide.planning"
local words = require "coincide.words"

local ALPHA = { key = "alpha", title = "Alpha", format = "%g" }
local SHARE = { key = "share", title = "Share", format = "percent" }
local NEEDS = {
    { key = "codings_needed", title = "Codings needed", format = "integer" },
    { key = "passages_needed", title = "Passages", format = "integer" },
}

local CAUTION = "These are least sizes from Krippendorff's formula, at the one-sided %g level. They treat "
    .. "passages as independent, and promise nothing about how well the coders will agree."

---@param report coincide.Document
---@param plan coincide.Rows
local function write_for_shares(report, plan)
    local first = plan[1]
    if #plan == 1 then
        local pattern = "To show an alpha of at least %g where the rarest code has %g%% of the codings, "
            .. "%d coders need %s between them: about %s that all of them code."
        local codings, passages =
            words.count(first.codings_needed, "coding"), words.count(first.passages_needed, "passage")
        report:text(pattern:format(first.alpha, 100 * first.share, first.coder_count, codings, passages))
        return
    end
    local pattern = "What %d coders need between them, by the rarest code's share of the codings. "
        .. "Each of them codes all the passages."
    report:text(pattern:format(first.coder_count))
    report:table(plan, options.join({ ALPHA, SHARE }, NEEDS))
end

---@param plan coincide.Rows Of one alpha, the greatest need first
---@return string
local function verdict(plan)
    local worst, short = plan[1], #plan:filter(function(row)
        return row.more_documents > 0
    end)
    local pilot = words.count(worst.documents, "double-coded document")
    if short == 0 then
        return ("The %s so far can show an alpha of %g for every code in use."):format(pilot, worst.alpha)
    end
    local pattern = "To show an alpha of %g, the %s so far fall short for %d of the %s in use. "
        .. "The greatest need is for %s: about %s."
    local codes, more = words.count(#plan, "code"), words.count(worst.more_documents, "more document")
    return pattern:format(worst.alpha, pilot, short, codes, worst.code, more)
end

---@param report coincide.Document
---@param plan coincide.Rows Of one alpha
local function write_for_pilot(report, plan)
    local estimated = plan:filter({ status = "ok" }):sort "-more_documents"
    if #estimated > 0 then
        report:text(verdict(estimated))
        report:table(estimated, {
            { key = "code", title = "Code" },
            { key = "codings", title = "Uses", format = "integer" },
            SHARE,
            { key = "passages", title = "Passages", format = "integer" },
            { key = "passages_needed", title = "Needed", format = "integer" },
            { key = "more_documents", title = "More documents", format = "integer" },
        })
    end
end

---@param report coincide.Document
---@param plan coincide.Rows
local function write_pilot_notes(report, plan)
    local reasons = {
        { "unused", "No estimate for %s, which nobody used in a double-coded document." },
        { "no-variation", "No estimate for %s, the only code in use." },
    }
    for _, reason in ipairs(reasons) do
        local codes = plan:filter({ status = reason[1], alpha = plan[1].alpha }):column "code"
        if #codes > 0 then
            report:text(reason[2]:format(words.list(codes, 8)))
        end
    end
    local key = "Share and passages are of the code's domain, or of all codes where it has no rival in one. "
        .. "More documents: like those so far. A share that rests on a few uses gives a rough estimate."
    report:text(key, { style = "dim" })
end

---@param args table<string, any>
---@param report coincide.Document
local function run(args, report)
    local given = options.pick(planning.options, args)
    given.project = args.inputs[1] and require("coincide.model.loading").from_command(args)
    local plan = coincide.plan(given)
    report.title = "How much to double-code"
    report:data("plan", plan)
    if #plan == 0 then
        report:text "The project has no codes to plan for."
        return
    elseif given.project then
        for _, target in ipairs(plan:group "alpha") do
            write_for_pilot(report, target.rows)
        end
        write_pilot_notes(report, plan)
    else
        write_for_shares(report, plan)
    end
    report:text(CAUTION:format(plan[1].significance), { style = "dim" })
end

return {
    summary = "How much must be double-coded",
    description = "Gives the least number of codings with which an alpha can be shown to reach a target. It "
        .. "depends on the rarest code's share: give that, or a pilot project, for whose codes it also says "
        .. "about how many more documents are needed.",
    example = {
        "coincide plan --alpha 0.8 --share 0.25 --coder-count 2",
        "coincide plan projects/interviews --round pilot",
    },
    arguments = { { name = "inputs", placeholder = "INPUT", count = "*", help = "A pilot's coding" } },
    options = options.join(planning.options, common.loading),
    run = run,
}
