-- Lays out help for a terminal of 80 columns: paragraphs, and lists of terms with their meanings.

local layout = {}

layout.WIDTH = 79

local WIDEST_TERM = 22

---@param text string
---@return integer
local function width_of(text)
    return utf8.len(text) or #text
end

---@param text string
---@param first string? What starts the first line
---@param rest string? What starts the others
---@param width integer?
---@return string
function layout.wrap(text, first, rest, width)
    local lines, gap = { first or "" }, ""
    for word in text:gmatch "%S+" do
        if gap ~= "" and width_of(lines[#lines] .. gap .. word) > (width or layout.WIDTH) then
            lines[#lines + 1], gap = rest or "", ""
        end
        lines[#lines], gap = lines[#lines] .. gap .. word, " "
    end
    return table.concat(lines, "\n")
end

---Wraps each paragraph; blank lines separate them.
---@param text string
---@return string
function layout.paragraphs(text)
    local wrapped = {}
    for paragraph in (text .. "\n\n"):gmatch "%s*(%S.-)\n\n" do
        wrapped[#wrapped + 1] = layout.wrap(paragraph)
    end
    return table.concat(wrapped, "\n\n")
end

---@param terms string[][] Each a term and its meaning
---@return string
function layout.terms(terms)
    local widest, lines = 0, {}
    for _, term in ipairs(terms) do
        widest = math.max(widest, width_of(term[1]) <= WIDEST_TERM and width_of(term[1]) or 0)
    end
    local margin = (" "):rep(widest + 4)
    for _, term in ipairs(terms) do
        local first = "  " .. term[1] .. margin:sub(width_of(term[1]) + 3)
        if width_of(term[1]) > widest then
            lines[#lines + 1], first = "  " .. term[1], margin
        end
        lines[#lines + 1] = layout.wrap(term[2], first, margin):gsub(" +$", "")
    end
    return table.concat(lines, "\n")
end

---The text with a full stop, unless it has one or is empty.
---@param text string
---@return string
function layout.sentence(text)
    return text:find "[^.?!:]$" and text .. "." or text
end

---What an option does, with its choices and its default.
---@param option coincide.Option
---@return string
function layout.option(option)
    local parts, default = { layout.sentence(option.help or "") }, option.default
    if option.choices then
        parts[#parts + 1] = ("Choices: %s."):format(table.concat(option.choices, ", "))
    end
    if default then
        default = type(default) == "table" and table.concat(default, ", ") or default
        parts[#parts + 1] = ("Default: %s."):format(default)
    end
    return table.concat(parts, " ")
end

return layout
