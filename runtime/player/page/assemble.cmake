# Puts the style and the scripts inside index.html. All else then comes through the downloader, and a page that
# is opened from a file can still say why it does not play.

execute_process(COMMAND "${esbuild}" main.js --bundle --format=iife --target=es2022 --log-level=warning
  OUTPUT_VARIABLE script COMMAND_ERROR_IS_FATAL ANY)
file(READ style.css style)
configure_file(index.html "${output}" @ONLY)
file(TOUCH "${output}")
