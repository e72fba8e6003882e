#include "editor/cli/writing.h"

#include "editor/drawing/html/page.h"
#include "formats/files/user_folders.h"
#include "formats/media/picture_file.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"

namespace earshot::cli {
namespace {

/// No other program's encoder gives the very bytes of ours. Release 0.1 filtered them.
bool is_rendered_png(std::string_view bytes) {
    const auto picture = decode_picture(bytes, "", kMaxPictureSide);
    return picture && (encode_png(*picture, PngFilters::None) == bytes || encode_png(*picture) == bytes);
}

}  // namespace

WriteContext write_context() {
    return {.state_folder = find_user_folders().state, .is_command = true};
}

Result<> print_warnings(const Result<WriteWarnings>& written) {
    if (!written) return fail(written);
    for (const Error& warning : *written) warn(describe(warning));
    return {};
}

Result<> write_files(const WritePlan& plan, const CommonOptions& common) {
    return print_warnings(write_or_refuse(plan, write_context(), common.force));
}

Result<> write_png(const Path& file, const Picture& picture, const CommonOptions& common) {
    if (lower_case(file.extension().string()) != ".png")
        return fail(file.string(), "", "does not end in .png");
    return write_files(plan_output(file, encode_png(picture, PngFilters::None), is_rendered_png), common);
}

Result<> write_report(const Path& file, Result<std::string> page, const CommonOptions& common) {
    return page ? write_files(plan_output(file, std::move(*page), is_report_page), common) : fail(page);
}

}  // namespace earshot::cli
