-- What if two codes were one? Tries each pair of codes that coders confuse, and ranks the gains in cu-α.

local function cu_alpha(project, domain)
    return project:cu_alpha({ domain = domain, interval = "none" }).value
end

-- The pairs of a domain's codes that two coders put on the same text, the most confused first.
local function confusions(project, domain)
    local m, found = project:coincidences { domain = domain, gaps = false }, {}
    local is_code = {}
    for _, code in ipairs(project:domain(domain).codes) do
        is_code[code] = true
    end
    local labels = m:labels()
    for i, a in ipairs(labels) do
        for j = i + 1, #labels do
            local b = labels[j]
            if is_code[a] and is_code[b] and m[a][b] > 0 then
                found[#found + 1] = { first = a, second = b, share = 2 * m[a][b] / m:total() }
            end
        end
    end
    return coincide.rows(found):sort "-share"
end

local function run(project, report, args)
    local tried = {}
    for _, domain in ipairs(project.domains) do
        local before = cu_alpha(project, domain)
        for _, row in ipairs(before and confusions(project, domain):first(args.most) or {}) do
            row.before = before
            row.after = cu_alpha(project:merge_codes { [row.first] = { row.first, row.second } }, domain)
            row.gain = row.after and row.after - before
            tried[#tried + 1] = row
        end
    end

    report.title = "What merging two codes would do"
    if #tried == 0 then
        return report:text "No two codes of a domain with a cu-α were confused."
    end
    report:table(coincide.rows(tried):sort "-gain", {
        { "first", title = "Merge" },
        { "second", title = "With" },
        { "share", title = "Text confused", format = "percent" },
        { "before", title = "cu-α now" },
        { "after", title = "Merged" },
        { "gain", title = "Gain", format = "change" },
    })
    report:text(
        "These figures are after the fact. Confirm a merged code on new material before reporting it. "
            .. "A dash means that one code would be left in use, so that there would be no cu-α.",
        { style = "dim" }
    )
end

return {
    summary = "What merging two confused codes would do to their domain's cu-α",
    example = "coincide run merge.lua study -- --most 3",
    options = {
        { name = "most", kind = "integer", min = 1, default = 5, help = "The pairs to try in each domain" },
    },
    run = run,
}
