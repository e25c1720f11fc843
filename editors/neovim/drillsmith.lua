-- Starts `drillsmith lsp` for YAML and rules, and adds :DrillsmithPreview [SEED] [LEVEL].
-- Copy it to ~/.config/nvim/plugin/. It needs Neovim 0.7 or later.

local group = vim.api.nvim_create_augroup("drillsmith", {})
local client_id

local function client()
  return client_id and vim.lsp.get_client_by_id(client_id)
end

local function attach(event)
  local config = { name = "drillsmith", cmd = { "drillsmith", "lsp" }, root_dir = vim.fn.getcwd() }
  if not client() then
    client_id = vim.lsp.start and vim.lsp.start(config) or vim.lsp.start_client(config)
  end
  if client_id then
    vim.lsp.buf_attach_client(event.buf, client_id)
    vim.bo[event.buf].omnifunc = "v:lua.vim.lsp.omnifunc"
  end
end

vim.api.nvim_create_autocmd({ "BufReadPost", "BufNewFile" }, {
  group = group,
  pattern = { "*.yaml", "*.yml", "*.dl" },
  callback = attach,
})

local shown

-- The drill goes in a scratch buffer, and the cursor stays where it is.
local function show(error, preview)
  if not (shown and vim.api.nvim_buf_is_loaded(shown)) then
    shown = vim.api.nvim_create_buf(false, true)
    vim.bo[shown].modeline = false
  end
  local text = error and error.message or preview.text
  vim.api.nvim_buf_set_lines(shown, 0, -1, false, vim.split(text, "\n"))
  if vim.fn.bufwinid(shown) == -1 then
    vim.cmd("vertical rightbelow sbuffer " .. shown .. " | wincmd p")
  end
end

vim.api.nvim_create_user_command("DrillsmithPreview", function(call)
  local server = client()
  if not server then
    return vim.notify("Open a file of a domain first.")
  end
  local words = vim.split(call.args, " ", { trimempty = true })
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  params.seed = tonumber(words[1])
  params.level = words[2]
  if vim.fn.has("nvim-0.11") == 1 then
    server:request("drillsmith/preview", params, show, 0)
  else
    server.request("drillsmith/preview", params, show, 0)
  end
end, { nargs = "*" })
