-- A file that cannot be used gets the step that does work.

local kit = require "import.kit"
local support = require "support"

local tests = {}

function tests.test_the_tools_own_files()
    for name, tool in pairs {
        ["a.atlproj"] = "ATLAS.ti",
        ["a.atlproj23"] = "ATLAS.ti",
        ["a.NVP"] = "NVivo",
        ["a.nvpx"] = "NVivo",
        ["a.mx24"] = "MAXQDA",
        ["a.mqda"] = "MAXQDA",
        ["a.qrk"] = "Quirkos",
        ["a.docx"] = "printed report",
    } do
        kit.assert_refused(name, "\0\1\2", tool, ".qdpx")
    end
    kit.assert_unreadable(support.folder { ["a.qda/data.qda"] = "" } .. "/a.qda", "QualCoder")
    kit.assert_unreadable(support.folder() .. "/a.nvpx", "no such file")
end

function tests.test_other_spreadsheets()
    kit.assert_refused("a.xls", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "save it as .xlsx")
    kit.assert_refused("a.ods", "PK", "save it as .xlsx")
end

function tests.test_sheets_of_paragraph_numbers()
    for _, bytes in ipairs {
        "Number;Reference;Text Content;Document;Codes\n1:1;4;Words;i1;calm\n",
        "Document group,Document name,Code,Beginning,End,Segment\n,i1,calm,4,5,Words\n",
        "coder,document,start,end,code\nana,i1,¶ 4,¶ 5,calm\n",
    } do
        kit.assert_refused("a.csv", bytes, "paragraph numbers", ".qdpx")
    end
end

function tests.test_a_table_of_ratings()
    kit.assert_refused("a.csv", "item,ana,ben\n1,x,x\n", "coincide ratings")
    kit.assert_refused("a.csv", "item,coder,label\n1,ana,x\n", "coincide ratings")
end

function tests.test_files_and_folders_that_say_nothing()
    kit.assert_refused("i1.ann", "", "name the folder")
    kit.assert_refused("project.yaml.txt", "name: Study\n", "ends in .yaml")
    kit.assert_unreadable(support.folder { ["i1.txt"] = "" }, "no project.yaml")
end

return tests
