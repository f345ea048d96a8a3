-- Did the training help? Each domain's agreement from round to round.

local function run(project, report, args)
    if #project.rounds < 2 then
        error "this report compares rounds, so the project needs two; give each document a `round`"
    end
    local results = project:agree { measure = args.measure, scope = "domain", by = "round" }
    local rounds = results:group("round"):column "key"
    local domains = results:pivot { rows = "name", columns = "round" }
    for _, row in ipairs(domains) do
        local first, last = row[rounds[1]], row[rounds[#rounds]]
        row.change = #rounds > 1 and first and last and last - first or nil
    end
    local columns = { { "name", title = "Domain" }, table.unpack(rounds) }
    columns[#columns + 1] = { "change", title = "Change", format = "change" }

    report.title = "Agreement by round"
    report:table(domains, columns, { caption = args.measure })
    report:chart {
        kind = "trend",
        rows = results,
        x = "round",
        series = "name",
        thresholds = { { value = 0.667, label = "tentative" }, { value = 0.8, label = "reliable" } },
        caption = "With 95% intervals",
    }
    report:text("Where rounds hold different documents, a change may be due to those.", { style = "dim" })
    report:data("results", results)
end

return {
    summary = "Each domain's agreement from round to round",
    example = "coincide run rounds.lua study -o rounds.html",
    options = {
        {
            name = "measure",
            choices = { "cu_alpha", "alpha_binary" },
            default = "cu_alpha",
            help = "The coefficient to follow",
        },
    },
    run = run,
}
