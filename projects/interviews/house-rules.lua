-- House rules for audited.yaml: what this team promised in its protocol, beyond agreement.

local FEWEST_WORDS = 3

return function(project, audit)
    for _, name in ipairs(project.codes) do
        if not project:code(name).definition then
            audit:fail(("the code %s has no definition"):format(name))
        end
    end

    for _, segment in ipairs(project:segments()) do
        local _, words = segment.text:gsub("%S+", "")
        if words < FEWEST_WORDS then
            local where = ("%s at %d"):format(segment.document, segment.start)
            audit:note(("%s coded under %d words in %s"):format(segment.coder, FEWEST_WORDS, where))
        end
    end
end
