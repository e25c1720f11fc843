-- Writes bikes.yaml in Neovim's own client. Each key and known name comes from a completion, and each
-- missing declaration from a quick fix. It ends Neovim with status 1 at the first thing that is wrong.

-- Only so that a test that would wait for ever fails.
local PATIENCE_MS = 120000

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, false)
end

local function wait_for(what, condition)
  assert(vim.wait(PATIENCE_MS, condition, 10), "never saw " .. what)
end

local function ask(method, params)
  local answers = assert(vim.lsp.buf_request_sync(0, method, params, PATIENCE_MS))
  local _, answer = next(answers)
  assert(not answer.error, vim.inspect(answer.error))
  return answer.result
end

local function here()
  return vim.lsp.util.make_position_params(0, "utf-16")
end

local function go_to_end()
  local all = lines()
  vim.api.nvim_win_set_cursor(0, { #all, #all[#all] })
end

local function go_to(text)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search("\\V" .. text, "c") > 0, "there is no " .. text)
end

local function type_text(text)
  local all = lines()
  local row = #all - 1
  vim.api.nvim_buf_set_text(0, row, #all[#all], row, #all[#all], vim.split(text, "\n"))
  go_to_end()
end

-- Types some text, and takes the completion that has this label. A snippet's places keep their defaults.
local function complete(text, label)
  type_text(text)
  local indent = vim.api.nvim_get_current_line():match("^ *")
  for _, item in ipairs(ask("textDocument/completion", here()).items) do
    if item.label == label then
      local edit = item.textEdit
      if item.insertTextFormat == 2 then
        edit.newText = edit.newText:gsub("%${%d+:(.-)}", "%1"):gsub("%$0", ""):gsub("\n", "\n" .. indent)
      end
      vim.lsp.util.apply_text_edits({ edit }, vim.api.nvim_get_current_buf(), "utf-16")
      return go_to_end()
    end
  end
  error("no completion " .. label)
end

local function finding(code)
  local found
  wait_for(code, function()
    for _, diagnostic in ipairs(vim.diagnostic.get(0)) do
      if (diagnostic.code or diagnostic.user_data.lsp.code) == code then
        found = diagnostic
      end
    end
    return found ~= nil
  end)
  return found
end

local function fix(text, title)
  go_to(text)
  local params = vim.lsp.util.make_range_params(0, "utf-16")
  params.context = { diagnostics = {} }
  for _, action in ipairs(ask("textDocument/codeAction", params)) do
    if action.title == title then
      return vim.lsp.util.apply_workspace_edit(action.edit, "utf-16")
    end
  end
  error("no fix " .. title)
end

local function write_the_domain()
  type_text("name: bikes")
  complete("\nserv", "services")
  type_text("flat_tyre:")
  complete("\nobj", "objects")
  type_text("bicycle:")
  complete("\n    of", "offers")
  complete("", "flat_tyre")
  type_text("\n  pump: {about: 🚲 à pied, offers: air}")
  local unknown = finding("unknown-name")
  assert(lines()[unknown.lnum + 1]:sub(unknown.col + 1, unknown.end_col) == "air")
  fix("air", "Declare the service air")

  complete("\nact", "actions")
  type_text("inflate:")
  complete("\n    par", "params")
  type_text("[Bike]")
  complete("\n    nee", "needs")
  complete("[fl", "flat_tyre")
  vim.cmd("s/Flat_tyre/Bike/")
  -- The list is still open, so the file cannot be parsed.
  finding("syntax")
  complete(", ", "air")
  type_text("]")
  complete("\n    tel", "tell")
  complete("Pump up $", "Bike")
  complete(" with $", "Air")
  type_text(".")
  finding("no-template")

  complete("\ntem", "templates")
  type_text("repair:")
  complete("\n    ste", "steps")
  complete("", "inflate")
  wait_for("a clean domain", function()
    return #vim.diagnostic.get(0) == 0
  end)
end

local function find_the_way_around()
  go_to("air(")
  local hover = ask("textDocument/hover", here()).contents.value
  assert(hover:find("Offered by: `pump`", 1, true) and hover:find("Needed by: `inflate`", 1, true), hover)
  vim.lsp.buf.definition()
  wait_for("the declaration", function()
    return vim.api.nvim_get_current_line() == "  air:"
  end)

  vim.lsp.buf.rename("pressure")
  wait_for("the new name", function()
    return vim.fn.search("offers: pressure}", "nw") > 0
  end)

  vim.cmd("DrillsmithPreview 3 beginner")
  wait_for("the preview", function()
    return vim.fn.winnr("$") == 2
  end)
  local drill = table.concat(vim.fn.getbufline(vim.fn.winbufnr(2), 1, "$"), "\n")
  assert(drill:find("Pump up the bicycle with the pump.", 1, true), drill)
end

local is_done, why = xpcall(function()
  vim.o.virtualedit = "onemore"
  vim.cmd("edit bikes.yaml")
  wait_for("the server", function()
    local clients = (vim.lsp.get_clients or vim.lsp.get_active_clients)()
    return clients[1] ~= nil and clients[1].initialized
  end)
  write_the_domain()
  find_the_way_around()
  vim.cmd("write")
end, debug.traceback)

if not is_done then
  io.stderr:write(why, "\n", table.concat(lines(), "\n"), "\n", vim.inspect(vim.diagnostic.get(0)), "\n")
end
vim.cmd(is_done and "qall!" or "cquit 1")
