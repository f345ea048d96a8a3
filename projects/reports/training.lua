-- A training test in the manner of Dedoose's: each coder against the lead, by pooled kappa, and the codes
-- that each should go over again.

local function verdict(row, pass)
    if not row.value or row.verdict == "too-few" then
        return { text = row.value and "too little to judge" or row.status, style = "dim" }
    end
    return row.value >= pass and { text = "passed", style = "good" } or { text = "not yet", style = "bad" }
end

-- The rows of the pairs that the lead is in, each with the other coder as `coder`.
local function against(results, lead)
    return results:map(function(row)
        if row.pair[1] == lead or row.pair[2] == lead then
            row.coder = row.pair[1] == lead and row.pair[2] or row.pair[1]
            return row
        end
    end)
end

local function advise(report, coder, codes, pass)
    local weak = codes:filter({ coder = coder }):filter(function(row)
        return row.value and row.value < pass
    end)
    if #weak > 0 then
        report:heading(coder, 2)
        report:table(weak:sort "value", { { "name", title = "Code" }, { "value", title = "Kappa" }, "n" })
    end
end

local function run(project, report, args)
    local lead = args.lead and project:select({ coders = { args.lead } }).coders[1] or project.coders[1]
    local results = project:agree {
        measure = { "pooled_kappa", "kappa" },
        by = "pair",
        unit = args.unit,
        round = args.round,
    }
    local overall = against(results:filter { measure = "pooled_kappa", scope = "project" }, lead)
    local codes = against(results:filter { measure = "kappa", scope = "code" }, lead)
    for _, row in ipairs(overall) do
        row.outcome = verdict(row, args.pass)
    end

    report.title = "Training test against " .. lead
    report:text(("A coder passes with a pooled kappa of %g or more."):format(args.pass))
    report:table(overall, {
        { "coder", title = "Coder" },
        { "value", title = "Pooled kappa" },
        { "low", title = "From" },
        { "high", title = "To" },
        { "outcome", title = "Outcome" },
    })
    report:heading "Kappa by code"
    report:table(codes:pivot { rows = "name", columns = "coder" })
    report:heading "Codes to go over again"
    local before = #report.blocks
    for _, coder in ipairs(overall:column "coder") do
        advise(report, coder, codes, args.pass)
    end
    if #report.blocks == before then
        report:text "None: every code that was used reaches the mark."
    end
end

return {
    summary = "Each coder against the lead coder",
    example = "coincide run training.lua study -- --lead ana --round pilot",
    options = {
        { name = "lead", placeholder = "CODER", help = "Whose coding is the standard; the first by default" },
        { name = "pass", kind = "number", min = 0, max = 1, default = 0.65, help = "The kappa that passes" },
        { name = "round", help = "Only this round" },
        { name = "unit", help = "What is counted, as for agree" },
    },
    run = run,
}
