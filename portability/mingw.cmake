# A toolchain file for building for 64-bit Windows on Debian.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Programs carry the compiler's own libraries, which Windows lacks, and get as much stack as they do on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,0x800000")

# None of the host's libraries will do, and Debian's zlib for MinGW is a DLL unless the other is asked for.
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ZLIB_USE_STATIC_LIBS ON)
