#include <windows.h>

#include <atomic>
#include <cstdlib>
#include <filesystem>

#include "tests/support/system.h"

namespace {

std::atomic<std::uint64_t> max_file_bytes = UINT64_MAX;
const auto real_write_file = reinterpret_cast<decltype(&WriteFile)>(
    reinterpret_cast<void*>(::GetProcAddress(::GetModuleHandleW(L"kernel32.dll"), "WriteFile")));

BOOL WINAPI write_within_limit(HANDLE file, const void* bytes, DWORD size, DWORD* written, OVERLAPPED* at) {
    if (size <= max_file_bytes) return real_write_file(file, bytes, size, written, at);
    real_write_file(file, bytes, static_cast<DWORD>(max_file_bytes), written, at);
    ::SetLastError(ERROR_DISK_FULL);
    return FALSE;
}

}  // namespace

// A call of WriteFile goes through this pointer, which takes the place of the import library's.
auto* __imp_WriteFile = write_within_limit;

namespace earshot {

void set_environment(const std::string& name, const std::string& value) {
    ::_wputenv(std::filesystem::path(name + '=' + value).c_str());
}

std::uint64_t FullDisk::limit_file_size(std::uint64_t bytes) {
    return max_file_bytes.exchange(bytes);
}

}  // namespace earshot
