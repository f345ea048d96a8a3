-- Errors meant for the user. Each is a plain string, with no position in our own source.

local system = require "coincide.core.system"

local problems = {}

---@class coincide.Problem
---@field severity "error"|"warning"
---@field file string?
---@field line integer?
---@field column integer?
---@field message string

---@class coincide.Problems
---@field [integer] coincide.Problem
---@field errors integer All that were found, listed or not
---@field warnings integer

local MOST_SHOWN = 50

---Raises an error that says what is wrong and what to do.
---@param format string
---@param ... any
function problems.fail(format, ...)
    error(format:format(...), 0)
end

---The end of a message about an unknown word: the likely one, or else the choices.
---@param typed string
---@param choices string[]
---@return string
function problems.suggest(typed, choices)
    local nearest = system.nearest(typed, choices)
    if nearest then
        return ('did you mean "%s"?'):format(nearest)
    elseif #choices == 0 then
        return "there are none"
    end
    local shown = math.min(#choices, 16)
    return "the choices are " .. table.concat(choices, ", ", 1, shown) .. (shown < #choices and ", ..." or "")
end

---One problem as `file:line:column: error: message`.
---@param problem coincide.Problem
---@return string
function problems.line(problem)
    local place = { problem.file or "coincide", problem.line, problem.line and problem.column }
    return ("%s: %s: %s"):format(table.concat(place, ":"), problem.severity, problem.message)
end

---The first fifty problems of one severity, a line each, then a count of the rest.
---@param list coincide.Problems
---@param severity "error"|"warning"
---@return string[]
function problems.lines(list, severity)
    local lines = {}
    for _, problem in ipairs(list) do
        if problem.severity == severity and #lines < MOST_SHOWN then
            lines[#lines + 1] = problems.line(problem)
        end
    end
    local rest = (severity == "error" and list.errors or list.warnings) - #lines
    if rest > 0 then
        lines[#lines + 1] = ("... and %d more %s%s"):format(rest, severity, rest == 1 and "" or "s")
    end
    return lines
end

---Raises all the errors of a list as one, if it has any.
---@param list coincide.Problems
function problems.raise(list)
    if list.errors > 0 then
        error(table.concat(problems.lines(list, "error"), "\n"), 0)
    end
end

return problems
