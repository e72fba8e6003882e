earshot_library(input input NO_EXCEPTIONS USES earshot::model)

earshot_library(desktop desktop USES earshot::input glad glfw)
target_compile_definitions(earshot_desktop PUBLIC GLFW_INCLUDE_NONE)

earshot_library(session session NO_EXCEPTIONS USES earshot::input earshot::render earshot::audio)
earshot_library(speaker speaker USES earshot::audio PRIVATE PkgConfig::sdl2)
