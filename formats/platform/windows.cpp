#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <winsock2.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <cwctype>
#include <locale>

#include "formats/platform/platform.h"
#include "formats/platform/windows.h"

/// No Windows shell expands `*.earshot`, so the C library is asked to.
int _dowildcard = -1;

/// libstdc++ 12 gives a path's text as UTF-8, but makes a path from text with this function, whose own
/// version knows only the C locale. This one takes its place at the link, and reads UTF-8.
std::codecvt_base::result std::codecvt<wchar_t, char, std::mbstate_t>::do_in(
    std::mbstate_t&, const char* from, const char* from_end, const char*& from_next, wchar_t* to,
    wchar_t* to_end, wchar_t*& to_next) const {
    const int count = ::MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                            static_cast<int>(to_end - to));
    from_next = count > 0 ? from_end : from;
    to_next = to + count;
    return from_next == from_end ? ok : error;
}

namespace earshot::platform {
namespace {

using namespace std::chrono_literals;

/// Virus scanners, search indexers and sync clients open a file that has just changed, and soon let it go.
constexpr std::chrono::milliseconds kPatience = 2s;
constexpr DWORD kPauseMilliseconds = 15;
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr DWORD kMaxPathLength = 32768;

bool is_in_use(DWORD code) {
    return code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION;
}

/// Windows' errors, in the standard's words where it has them, so that a message is the same on every system.
class Errors final : public std::error_category {
public:
    const char* name() const noexcept override { return "windows"; }

    std::error_condition default_error_condition(int code) const noexcept override {
        if (code == ERROR_PATH_NOT_FOUND) return std::errc::no_such_file_or_directory;
        if (code == WSAEACCES) return std::errc::permission_denied;
        return std::system_category().default_error_condition(code);
    }

    std::string message(int code) const override {
        // The C library has no words for what only a socket can meet.
        if (code == WSAEADDRINUSE) return "Address already in use";
        if (code == WSAEADDRNOTAVAIL) return "Cannot assign requested address";
        if (code >= WSABASEERR && code != WSAEACCES) return "Network error " + std::to_string(code);
        return is_in_use(code) ? "another program has it open" : default_error_condition(code).message();
    }
};

std::error_code error_from(DWORD code) {
    static const Errors errors;
    return {static_cast<int>(code), errors};
}

std::error_code last_error() {
    return error_from(::GetLastError());
}

std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code() : last_error();
}

/// Calls it until it succeeds, fails for another reason than those that `passes` takes, or the time is up.
template <class Call, class Passes>
bool patiently(Call call, Passes passes, std::chrono::milliseconds patience = kPatience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!call()) {
        const DWORD code = ::GetLastError();
        if (!passes(code) || std::chrono::steady_clock::now() > deadline) {
            ::SetLastError(code);
            return false;
        }
        ::Sleep(kPauseMilliseconds);
    }
    return true;
}

/// Access is also denied to a file that is about to go, and to a move over one that is open.
bool is_in_use_or_denied(DWORD code) {
    return is_in_use(code) || code == ERROR_ACCESS_DENIED;
}

HANDLE handle_of(const File& file) {
    return reinterpret_cast<HANDLE>(file.handle());
}

File file_from(HANDLE handle) {
    return File(reinterpret_cast<std::intptr_t>(handle));
}

/// With no access, no other program's use stands in the way. The default flag lets it open a folder.
File open_file(const Path& path, DWORD access, DWORD creation = OPEN_EXISTING, DWORD sharing = kShareAll,
               DWORD flags = FILE_FLAG_BACKUP_SEMANTICS) {
    return file_from(::CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr));
}

OrError<File> open_patiently(const Path& path, DWORD access, DWORD creation) {
    File file;
    if (patiently([&] { return (file = open_file(path, access, creation)).is_open(); }, is_in_use))
        return file;
    return std::unexpected(last_error());
}

bool has_attribute(const Path& path, DWORD attribute) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// What a call of the form (buffer, its size) -> length wrote. Empty if it failed.
template <class Call>
std::wstring text_from(Call call) {
    thread_local std::array<wchar_t, kMaxPathLength> buffer;
    const DWORD length = call(buffer.data(), kMaxPathLength);
    return {buffer.data(), length < kMaxPathLength ? length : 0};
}

/// libstdc++ takes `\\server\share` for `\server\share` wherever it works on a whole path.
bool is_network_path(const Path& path) {
    return path.native().size() > 2 && path.native().find_first_not_of(L"\\/") == 2;
}

/// Empty if it does not exist.
Path final_path(const Path& path) {
    const File file = open_file(path, 0);
    if (!file.is_open()) return {};
    const std::wstring name = text_from([&](wchar_t* buffer, DWORD size) {
        return ::GetFinalPathNameByHandleW(handle_of(file), buffer, size, 0);
    });
    constexpr std::wstring_view kLocal = LR"(\\?\)";
    constexpr std::wstring_view kNetwork = LR"(\\?\UNC\)";
    if (name.starts_with(kNetwork)) return LR"(\\)" + name.substr(kNetwork.size());
    // Some drivers of virtual drives cannot tell.
    return name.starts_with(kLocal) ? Path(name.substr(kLocal.size())) : path;
}

/// A copy has the attributes and the named streams. Who may use it has to be copied besides.
void copy_metadata(const Path& from, const Path& to) {
    if (!patiently([&] { return ::CopyFileW(from.c_str(), to.c_str(), TRUE); }, is_in_use)) return;
    DWORD size = 0;
    ::GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> descriptor(size);
    if (::GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size))
        ::SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, descriptor.data());
}

Path known_folder(REFKNOWNFOLDERID id) {
    wchar_t* name = nullptr;
    const Path folder =
        SUCCEEDED(::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name)) ? name : L"";
    ::CoTaskMemFree(name);
    return folder;
}

std::wstring wide(const std::string& text) {
    return Path(text).native();
}

/// As the C library takes it apart again: backslashes count only before a quote.
std::wstring quoted_word(const std::string& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : wide(word)) {
        if (letter == L'"') text.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, L'\\') + L'"';
}

/// Left to itself, Windows would look in the current folder first, which may be anybody's project.
std::wstring find_program(const std::string& name) {
    const wchar_t* folders = ::_wgetenv(L"PATH");
    return text_from([&](wchar_t* buffer, DWORD size) {
        return folders ? ::SearchPathW(folders, wide(name).c_str(), L".exe", size, buffer, nullptr) : 0;
    });
}

bool has_standard_stream(DWORD stream) {
    return ::GetFileType(::GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// A program with a window starts with no console, even from one.
void use_parents_console() {
    const bool has_output = has_standard_stream(STD_OUTPUT_HANDLE);
    const bool has_errors = has_standard_stream(STD_ERROR_HANDLE);
    if ((has_output && has_errors) || !::AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (!has_output) std::freopen("CONOUT$", "w+", stdout);
    if (!has_errors) std::freopen("CONOUT$", "w+", stderr);
}

HANDLE stop_event() {
    static const HANDLE event = ::CreateEventW(nullptr, FALSE, FALSE, nullptr);
    return event;
}

BOOL WINAPI post_stop(DWORD reason) {
    ::SetEvent(stop_event());
    // After any other reason, Windows ends the program as soon as this returns, or else in five seconds.
    if (reason != CTRL_C_EVENT && reason != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

Path normal_path(const Path& path) {
    const Path normal = path.lexically_normal();
    if (!is_network_path(path)) return normal;
    return LR"(\\)" + normal.relative_path().native();
}

Path joined_path(const Path& folder, const Path& path) {
    return is_network_path(path) ? path : folder / path;
}

std::string with_slashes(const Path& path) {
    std::string text = path.string();
    std::ranges::replace(text, '\\', '/');
    return text;
}

Path absolute_path(const Path& path) {
    std::wstring whole = text_from(
        [&](wchar_t* buffer, DWORD size) { return ::GetFullPathNameW(path.c_str(), size, buffer, nullptr); });
    if (!whole.empty()) whole.front() = std::towupper(whole.front());
    return whole;
}

Path real_path(const Path& path) {
    const Path whole = absolute_path(path);
    Path existing = whole;
    Path real = final_path(existing);
    while (real.empty() && existing.has_relative_path()) real = final_path(existing = existing.parent_path());
    if (real.empty() || is_network_path(whole) != is_network_path(existing)) return whole;
    if (is_network_path(real) && whole.has_root_name()) {
        // A share that has a drive letter keeps it.
        const Path within = real.lexically_relative(final_path(whole.root_path()));
        if (!within.empty() && *within.begin() != "..") real = absolute_path(whole.root_path() / within);
    }
    return existing == whole ? real : real / whole.lexically_relative(existing);
}

Path link_target(const Path& path) {
    return real_path(path);
}

bool is_file_name(std::string_view name) {
    const auto is_refused = [](unsigned char letter) {
        return letter < ' ' || std::string_view(R"(<>:"/\|?*)").contains(static_cast<char>(letter));
    };
    if (name.empty() || name.ends_with('.') || name.ends_with(' ') || std::ranges::any_of(name, is_refused))
        return false;
    // CON, NUL, COM1 and their like are devices, whatever their ending.
    const Path stem(name.substr(0, name.find('.')));
    return !absolute_path(stem).native().starts_with(LR"(\\.\)");
}

bool is_hidden(const Path& path) {
    return has_attribute(path, FILE_ATTRIBUTE_HIDDEN);
}

std::vector<Path> drives() {
    std::vector<Path> roots;
    const DWORD present = ::GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1U) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
    }
    return roots;
}

Path null_device() {
    return "nul";
}

File::~File() {
    if (is_open()) ::CloseHandle(handle_of(*this));
}

OrError<FileStatus> status_of(const Path& path) {
    const File file = open_file(path, 0);
    if (!file.is_open()) return std::unexpected(last_error());
    return status_of(file);
}

OrError<FileStatus> status_of(const File& file) {
    using enum FileStatus::Kind;
    if (::GetFileType(handle_of(file)) != FILE_TYPE_DISK) return FileStatus{Device};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!::GetFileInformationByHandle(handle_of(file), &facts)) return std::unexpected(last_error());
    const auto whole = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
    // Windows counts tenths of microseconds since 1601.
    constexpr std::uint64_t kTicksTo1970 = 116'444'736'000'000'000;
    const std::uint64_t ticks =
        whole(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return FileStatus{(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Folder : Regular,
                      whole(facts.nFileIndexHigh, facts.nFileIndexLow),
                      static_cast<std::int64_t>(whole(facts.nFileSizeHigh, facts.nFileSizeLow)),
                      static_cast<std::int64_t>((ticks - kTicksTo1970) * 100)};
}

OrError<File> open_to_read(const Path& path) {
    return open_patiently(path, GENERIC_READ, OPEN_EXISTING);
}

OrError<std::size_t> read(const File& file, std::span<char> into) {
    DWORD count = 0;
    const auto size = static_cast<DWORD>(into.size());
    if (patiently([&] { return ::ReadFile(handle_of(file), into.data(), size, &count, nullptr); }, is_in_use))
        return count;
    return std::unexpected(last_error());
}

std::error_code check_writable(const Path& path) {
    if (has_attribute(path, FILE_ATTRIBUTE_READONLY)) return error_from(ERROR_ACCESS_DENIED);
    const File file = open_file(path, GENERIC_WRITE);
    return error_unless(file.is_open() || is_in_use(::GetLastError()));
}

std::error_code write_new_file(const Path& path, std::string_view bytes, const Path& like) {
    copy_metadata(like, path);
    const auto file = open_patiently(path, GENERIC_WRITE, OPEN_ALWAYS);
    if (!file) return file.error();
    DWORD written = 0;
    return error_unless(
        ::WriteFile(handle_of(*file), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) &&
        ::SetEndOfFile(handle_of(*file)) && ::FlushFileBuffers(handle_of(*file)));
}

std::error_code move_file(const Path& from, const Path& to) {
    constexpr DWORD kFlags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    if (patiently([&] { return ::MoveFileExW(from.c_str(), to.c_str(), kFlags); }, is_in_use_or_denied))
        return {};
    const DWORD code = ::GetLastError();
    const bool is_held = code == ERROR_ACCESS_DENIED &&
                         !open_file(to, GENERIC_READ, OPEN_EXISTING, 0).is_open() &&
                         is_in_use(::GetLastError());
    return error_from(is_held ? ERROR_SHARING_VIOLATION : code);
}

std::error_code remove_file(const Path& path) {
    return error_unless(patiently([&] { return ::DeleteFileW(path.c_str()); }, is_in_use));
}

/// `move_file` has waited already.
void sync_folder(const Path&) {}

/// What lies in the user's own folders is private by inheritance.
void make_private(const Path&) {}

File lock_file(const Path& path, bool waits) {
    auto file = open_patiently(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    OVERLAPPED start{};
    return file && ::LockFileEx(handle_of(*file), flags, 0, 1, 0, &start) ? std::move(*file) : File();
}

/// Windows locks no folders. The lock is a file that only one can open, and that goes when it is closed.
File lock_folder(const Path& folder) {
    File lock;
    const auto open = [&] {
        lock = open_file(folder / ".earshot-lock", GENERIC_WRITE, OPEN_ALWAYS, 0,
                         FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE);
        return lock.is_open();
    };
    while (!patiently(open, is_in_use_or_denied, 100ms) && is_in_use(::GetLastError())) {
    }
    return lock;
}

UserFolders user_folders() {
    const Path roaming = known_folder(FOLDERID_RoamingAppData) / "Earshot";
    return {known_folder(FOLDERID_Profile), roaming, roaming,
            known_folder(FOLDERID_LocalAppData) / "Earshot"};
}

std::string user_name() {
    const wchar_t* name = ::_wgetenv(L"USERNAME");
    return name ? Path(name).string() : "";
}

Path program_path() {
    return real_path(
        text_from([](wchar_t* buffer, DWORD size) { return ::GetModuleFileNameW(nullptr, buffer, size); }));
}

std::vector<std::string> environment() {
    std::vector<std::string> entries;
    for (char** entry = _environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
    return entries;
}

void start_program() {
    use_parents_console();
    for (std::FILE* stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
    // The C library would hold back what goes to a log.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // The code page is the console's, which outlives the program.
    static const UINT code_page = ::GetConsoleOutputCP();
    if (::SetConsoleOutputCP(CP_UTF8)) {
        std::atexit([] {
            std::fflush(nullptr);
            ::SetConsoleOutputCP(code_page);
        });
    }
    // An empty card reader then fails like any other folder that cannot be read, with no box from Windows.
    ::SetErrorMode(SEM_FAILCRITICALERRORS);
}

bool is_terminal(std::FILE* stream) {
    const auto console = reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
    DWORD mode = 0;
    return ::GetConsoleMode(console, &mode) &&
           ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void alert_if_no_console(const std::string& title, const std::string& text) {
    if (!has_standard_stream(STD_ERROR_HANDLE))
        ::MessageBoxW(nullptr, wide(text).c_str(), wide(title).c_str(), MB_OK | MB_ICONERROR);
}

std::error_code socket_error() {
    return error_from(::WSAGetLastError());
}

std::wstring command_line(std::span<const std::string> words) {
    std::wstring line;
    for (const std::string& word : words) line += (line.empty() ? L"" : L" ") + quoted_word(word);
    return line;
}

OrError<ProgramOutput> run(std::vector<std::string> command) {
    const std::wstring program = find_program(command.front());
    if (program.empty()) return std::unexpected(error_from(ERROR_FILE_NOT_FOUND));
    std::wstring line = command_line(command);

    HANDLE out = nullptr;
    HANDLE in = nullptr;
    if (!::CreatePipe(&out, &in, nullptr, 0)) return std::unexpected(last_error());
    const File output = file_from(out);
    PROCESS_INFORMATION child{};
    {
        const File childs_output = file_from(in);
        const File nothing = open_file(null_device(), GENERIC_READ | GENERIC_WRITE);
        for (const HANDLE given : {in, handle_of(nothing)})
            ::SetHandleInformation(given, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        STARTUPINFOW start{.cb = sizeof(start),
                           .dwFlags = STARTF_USESTDHANDLES,
                           .hStdInput = handle_of(nothing),
                           .hStdOutput = in,
                           .hStdError = handle_of(nothing)};
        if (!::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr,
                              nullptr, &start, &child))
            return std::unexpected(last_error());
    }
    const File process = file_from(child.hProcess);
    const File thread = file_from(child.hThread);

    ProgramOutput ran;
    std::array<char, 16384> buffer{};
    while (const std::size_t count = read(output, buffer).value_or(0))
        ran.output.append(buffer.data(), count);
    ::WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 0;
    ::GetExitCodeProcess(child.hProcess, &status);
    ran.status = static_cast<int>(status);
    return ran;
}

void catch_stop_requests() {
    ::ResetEvent(stop_event());
    ::SetConsoleCtrlHandler(post_stop, TRUE);
}

void wait_for_stop_request() {
    ::WaitForSingleObject(stop_event(), INFINITE);
}

void release_stop_requests() {
    ::SetConsoleCtrlHandler(post_stop, FALSE);
    ::SetEvent(stop_event());
}

}  // namespace earshot::platform
