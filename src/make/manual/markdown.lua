-- Markdown for the generated pages. Help is Markdown already, so this only keeps it within its cell.

local markdown = {}

---@param titles string[]
---@param rows string[][]
---@return string? table Nothing without rows
function markdown.table(titles, rows)
    local lines = { "| " .. table.concat(titles, " | ") .. " |", ("|---"):rep(#titles) .. "|" }
    for _, row in ipairs(rows) do
        local cells = {}
        for i, cell in ipairs(row) do
            cells[i] = cell:gsub("|", "\\|"):gsub("\n", " ")
        end
        lines[#lines + 1] = "| " .. table.concat(cells, " | ") .. " |"
    end
    return rows[1] and table.concat(lines, "\n")
end

---@param text string
---@return string
function markdown.code(text)
    return "`" .. text .. "`"
end

---@param language string
---@param code string
---@return string
function markdown.block(language, code)
    return ("```%s\n%s\n```"):format(language, code)
end

---@param heading string
---@return string
function markdown.link(heading)
    return ("[%s](#%s)"):format(heading, heading:lower():gsub("[^%w_ -]", ""):gsub(" ", "-"))
end

return markdown
