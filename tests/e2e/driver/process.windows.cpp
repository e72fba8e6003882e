#include <windows.h>

#include <csignal>
#include <map>

#include "formats/platform/platform.h"
#include "formats/platform/windows.h"
#include "tests/e2e/driver/process.h"

namespace earshot {
namespace {

/// `id_` holds the handle.
HANDLE process_of(pid_t id) {
    return reinterpret_cast<HANDLE>(id);
}

HANDLE open_log(const Path& log) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(inherited), .bInheritHandle = TRUE};
    return ::CreateFileW(log.c_str(), FILE_APPEND_DATA,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited, CREATE_ALWAYS, 0,
                         nullptr);
}

std::wstring environment_with(const std::vector<std::string>& settings) {
    std::map<std::string, std::string> by_name;
    for (const auto& list : {platform::environment(), settings}) {
        for (const std::string& setting : list) by_name[setting.substr(0, setting.find('=', 1))] = setting;
    }
    std::string block;
    for (const auto& [name, setting] : by_name) {
        if (setting != name) block += setting + '\0';
    }
    return Path(block).native();
}

}  // namespace

Process::Process(Words command, const std::vector<std::string>& environment, Path log, const Path& error_log)
    : log_(std::move(log)) {
    const HANDLE output = open_log(log_);
    const HANDLE errors = error_log.empty() ? output : open_log(error_log);
    STARTUPINFOW start{
        .cb = sizeof(start), .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = output, .hStdError = errors};
    PROCESS_INFORMATION child{};
    if (::CreateProcessW(nullptr, platform::command_line(command).data(), nullptr, nullptr, TRUE,
                         CREATE_UNICODE_ENVIRONMENT, environment_with(environment).data(), nullptr, &start,
                         &child)) {
        id_ = reinterpret_cast<pid_t>(child.hProcess);
        ::CloseHandle(child.hThread);
    } else {
        status_ = 127;
    }
    ::CloseHandle(output);
    if (errors != output) ::CloseHandle(errors);
}

Process::~Process() {
    if (id_ == 0) return;
    kill();
    ::WaitForSingleObject(process_of(id_), INFINITE);
    ::CloseHandle(process_of(id_));
}

bool Process::running() {
    if (id_ == 0 || status_) return false;
    if (::WaitForSingleObject(process_of(id_), 0) == WAIT_TIMEOUT) return true;
    DWORD status = 0;
    ::GetExitCodeProcess(process_of(id_), &status);
    status_ = static_cast<int>(status);
    return false;
}

/// It starts the thread that a console would. GenerateConsoleCtrlEvent would reach this program too.
void Process::signal(int number) {
    if (!running()) return;
    const auto handler = reinterpret_cast<LPTHREAD_START_ROUTINE>(
        reinterpret_cast<void*>(::GetProcAddress(::GetModuleHandleW(L"kernel32.dll"), "CtrlRoutine")));
    const std::uintptr_t event = number == SIGINT ? CTRL_C_EVENT : CTRL_BREAK_EVENT;
    ::CloseHandle(::CreateRemoteThread(process_of(id_), nullptr, 0, handler, reinterpret_cast<void*>(event),
                                       0, nullptr));
}

void Process::kill() {
    if (running()) ::TerminateProcess(process_of(id_), 1);
}

}  // namespace earshot
