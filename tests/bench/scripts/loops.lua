-- coincide run loops.lua INPUT -- NAME: prints the processor seconds that one use of the Lua API takes.

local coincide = require "coincide"
local project = _G.project

-- Each prepares its work, and returns the part that is timed.
local LOOPS = {}

function LOOPS.select()
    return function()
        for _, document in ipairs(project.documents) do
            project:select({ document = document }):Cu_alpha()
        end
    end
end

function LOOPS.disagreements()
    return function()
        for _, document in ipairs(project.documents) do
            project:disagreements { document = document }
        end
    end
end

function LOOPS.iterate()
    return function()
        local length = 0
        for _, segment in ipairs(project:segments()) do
            length = length + segment.stop - segment.start
        end
        assert(length > 0)
    end
end

local function every_other_segment()
    local list = {}
    for i, s in ipairs(project:segments()) do
        local segment =
            { coder = s.coder, document = s.document, start = s.start, stop = s.stop, code = s.code }
        list[#list + 1] = i % 2 == 0 and segment or nil
    end
    return list
end

function LOOPS.add()
    local list = every_other_segment()
    return function()
        project:add(list)
    end
end

function LOOPS.remove()
    local list = every_other_segment()
    return function()
        project:remove(list)
    end
end

function LOOPS.ratings()
    local columns = { ana = {}, ben = {} }
    for i, segment in ipairs(project:segments()) do
        columns.ana[i], columns.ben[i] = segment.start % 7, segment.stop % 7
    end
    return function()
        coincide.ratings(columns):alpha()
    end
end

local work = LOOPS[arg[1]]()
local start = os.clock()
work()
print(os.clock() - start)
