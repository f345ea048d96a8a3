-- Coefficients of your own, from the coincidence matrix: Scott's pi, and Perreault and Leigh's index of
-- reliability, which coincide does not have. Both are taken on the text that two coders coded.

local function observed(m)
    local same = 0
    for _, code in ipairs(m:labels()) do
        same = same + m[code][code]
    end
    return same / m:total()
end

-- Chance agreement comes from how often the team used each code.
local function scott_pi(m)
    local chance = 0
    for _, code in ipairs(m:labels()) do
        chance = chance + (m:row_total(code) / m:total()) ^ 2
    end
    return chance < 1 and (observed(m) - chance) / (1 - chance) or nil
end

-- Chance agreement comes from the number of codes on offer. The index is 0 by definition below chance.
local function perreault_leigh(m, codes)
    return codes > 1 and math.sqrt(math.max(observed(m) - 1 / codes, 0) * codes / (codes - 1)) or nil
end

return function(project, report)
    local results, matrices = {}, {}
    for i, domain in ipairs(project.domains) do
        local m = project:coincidences { domain = domain, gaps = false }
        results[i], matrices[i] = { domain = domain }, m
        if m:total() > 0 then
            results[i].observed = observed(m)
            results[i].pi = scott_pi(m)
            results[i].index = perreault_leigh(m, #project:domain(domain).codes)
        end
    end

    report.title = "Two more coefficients"
    report:table(results, {
        { "domain", title = "Domain" },
        { "observed", title = "Same code", format = "percent" },
        { "pi", title = "Scott's pi" },
        { "index", title = "Perreault and Leigh" },
    })
    report:heading "Coincidences"
    for i, domain in ipairs(project.domains) do
        report:chart { kind = "heatmap", matrix = matrices[i], format = "integer", caption = domain }
    end
end
