# The toolchain file for 64-bit Windows, with Debian's MinGW. EARSHOT_WINDOWS_LIBRARIES in the environment is
# the folder that scripts/windows-libraries prints. Nothing is taken from the build machine's own libraries.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# g++ aligns the stack to 16 bytes on Windows, yet spills AVX registers to it with moves that need 32.
set(CMAKE_C_FLAGS_INIT "-Wa,-muse-unaligned-vector-move")
# It also keeps values in the registers that its own copy of an inline function spares, though the linker may
# choose another file's copy. -fno-ipa-ra stops that.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -Wa,-mbig-obj -fno-ipa-ra")
# In C++23 libstdc++ 12 defines std::type_info::operator== both inline and in its static library, and
# formats/platform/windows.cpp replaces another of its functions. Stacks are as large as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--allow-multiple-definition,--stack,8388608")

set(EARSHOT_WINDOWS_LIBRARIES "$ENV{EARSHOT_WINDOWS_LIBRARIES}" CACHE PATH "The libraries built for Windows")
set(CMAKE_FIND_ROOT_PATH "${EARSHOT_WINDOWS_LIBRARIES}" /usr/x86_64-w64-mingw32 /usr/share/fonts)
file(GLOB CMAKE_PREFIX_PATH "${EARSHOT_WINDOWS_LIBRARIES}/lib/*/cmake") # where Debian keeps some packages of headers
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${EARSHOT_WINDOWS_LIBRARIES}/lib/pkgconfig")
set(PKG_CONFIG_ARGN --static)
set(ZLIB_USE_STATIC_LIBS ON)
