#include "editor/cli/man_page.h"

#include <fmt/core.h>

#include "formats/model/release.h"

namespace earshot::cli {
namespace {

constexpr std::string_view kManBeginning = R"(.SH NAME
earshot, earshot-editor, earshot-play \- make, check and play levels for a grid shooter
.SH SYNOPSIS
.nf
\fBearshot\fR \fICOMMAND\fR [\fB\-\-json\fR] [\fB\-\-project\fR \fIDIR\fR] ...
\fBearshot\-editor\fR [\fILEVEL\fR|\fIDIR\fR]...
\fBearshot\-play\fR \fILEVEL\fR|\fIDIR\fR
\fBearshot\-play \-\-connect\fR \fIADDR\fR:\fIPORT\fR [\fB\-\-code\fR \fICODE\fR]
.fi
.SH DESCRIPTION
\fBearshot\-editor\fR edits levels, and shows where enemies will walk, what they hear and what they see;
F1 lists its keys.
\fBearshot\-play\fR plays a level, a campaign or a match; its \fB\-\-help\fR lists its options.
\fBearshot\fR does the rest, and needs no display.
.PP
A \fILEVEL\fR is a .earshot file, a game's levels/NAME.json, or a Tiled map.
\fIX\fR,\fIY\fR is a position in cells, such as 2.5,14.5.
With \fB\-\-json\fR, standard output is one JSON document.
\fB\-\-project\fR takes rules and pictures from that assets folder,
and \fB\-\-wall\-layer\fR \fINAME\fR says which layer of a Tiled map holds the walls.
.SH COMMANDS
)";

constexpr std::string_view kManEnding = R"(.SH EXIT STATUS
.TP
0
Fine.
.TP
1
\fBcheck\fR found errors, \fBexport\fR refused, \fBdiff\fR found changes, \fBmerge\fR left conflicts,
or a replay ended on another hash.
.TP
2
Bad usage, or a file that cannot be read or written.
.SH ENVIRONMENT
.TP
NO_COLOR
Turns colour off. There is none unless the output is a terminal.
.SH FILES
.TP
~/.config/earshot, ~/.local/share/earshot, ~/.local/state/earshot
Preferences; stamps; copies of unsaved work. The XDG variables move them.
.TP
\fIPREFIX\fR/share/earshot/samples
Sample levels.
.TP
\fIPREFIX\fR/share/doc/earshot
The manual.
)";

/// Safe at the start of a line too.
std::string roff_text(std::string_view text) {
    std::string out = "\\&";
    for (const char letter : text) {
        if (letter == '-' || letter == '\\') out += '\\';
        out += letter == '\\' ? 'e' : letter;
        if (letter == '\n') out += "\\&";
    }
    return out;
}

void add_man_section(const CLI::App& command, const std::string& name, std::string& page) {
    std::string arguments;
    std::string options;
    for (const CLI::Option* option : command.get_options()) {
        // The options of every command are told once, above.
        if (command.get_parent()->get_option_no_throw(option->get_name()) != nullptr) continue;
        if (option->get_positional()) arguments += ' ' + option->get_name();
        const bool takes_value = option->nonpositional() && option->get_items_expected_max() > 0;
        options += fmt::format(
            ".TP\n\\fB{}\\fR {}\n{}\n", roff_text(option->get_name(false, !option->get_positional())),
            roff_text(takes_value ? option->get_type_name() : ""), roff_text(option->get_description()));
    }
    page += fmt::format(".SS {}{}\n{}.\n{}", name, arguments, roff_text(command.get_description()), options);
    if (const std::string examples = command.get_footer(); !examples.empty())
        page += fmt::format(".PP\n.nf\n{}\n.fi\n", roff_text(examples.substr(0, examples.size() - 1)));
    for (const CLI::App* inner : command.get_subcommands({}))
        add_man_section(*inner, fmt::format("{} {}", name, inner->get_name()), page);
}

}  // namespace

std::string man_page(const CLI::App& app) {
    std::string page = fmt::format(".TH EARSHOT 1 \"\" \"Earshot {}\"\n{}", kRelease, kManBeginning);
    for (const CLI::App* command : app.get_subcommands({}))
        add_man_section(*command, "earshot " + command->get_name(), page);
    return page.append(kManEnding);
}

}  // namespace earshot::cli
