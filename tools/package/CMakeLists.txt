include(CMakePackageConfigHelpers)

set(programs parlour parlour-engine parlour-match parlour-solve parlour-train)
if(PARLOUR_WEB)
    list(APPEND programs parlour-web)
    install(FILES parlour-web.service DESTINATION lib/systemd/system)
endif()
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS ${programs})
install(FILES parlour-engine.service DESTINATION lib/systemd/system)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/parlour)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/parlour PATTERN man EXCLUDE)
install(PROGRAMS ${PROJECT_SOURCE_DIR}/clients/example_bot/bot.py DESTINATION ${data}/doc/parlour/clients/example_bot)
install(PROGRAMS complete.sh DESTINATION ${data}/parlour)
# Debian's zsh looks in the first under /usr/local, and in the second under /usr.
foreach(folder site-functions vendor-completions)
    install(FILES completion.zsh DESTINATION ${data}/zsh/${folder} RENAME _parlour)
endforeach()
foreach(program IN LISTS programs)
    install(FILES ${PROJECT_SOURCE_DIR}/docs/man/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()

# The rules and the protocol, for other projects.
foreach(library base system games protocol link)
    set_target_properties(parlour_${library} PROPERTIES EXPORT_NAME ${library} POSITION_INDEPENDENT_CODE ON)
    install(TARGETS parlour_${library} EXPORT Parlour)
endforeach()
# The four that docs/installing.md names, each game's position, and what those include.
set(public_headers
    protocol/commands.hpp protocol/line_splitter.hpp protocol/replies.hpp
    protocol/link/address.hpp protocol/link/child.hpp protocol/link/command.hpp protocol/link/endpoint.hpp
    protocol/link/errors.hpp protocol/link/link.hpp protocol/link/waiting.hpp
    src/base/bits.hpp src/base/cpu.hpp src/base/fixed_list.hpp src/base/hash.hpp src/base/result.hpp
    src/games/effects.hpp src/games/outcome.hpp src/games/referee.hpp src/games/registry.hpp src/games/seat.hpp
    src/games/setup.hpp src/games/declaration.hpp
    src/games/dominoes/event.hpp src/games/dominoes/position.hpp src/games/dominoes/scoring.hpp
    src/games/dominoes/settings.hpp src/games/dominoes/table.hpp src/games/dominoes/tile.hpp
    src/games/merrills/board.hpp src/games/merrills/move.hpp src/games/merrills/position.hpp
    src/games/merrills/steps.hpp
    src/games/oware/lanes.hpp src/games/oware/position.hpp src/games/oware/sowing.hpp
    src/system/descriptor.hpp
)
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    string(REGEX REPLACE "^src/" "" folder ${folder})
    install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/parlour/${folder})
endforeach()
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Parlour)
install(EXPORT Parlour NAMESPACE Parlour:: FILE ParlourTargets.cmake DESTINATION ${package})
write_basic_package_version_file(ParlourConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ParlourConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ParlourConfigVersion.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME parlour)
set(CPACK_PACKAGE_CONTACT "The Parlour authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Engine, client, tournament tool, solver and trainer for Merrills, Oware and Dominoes")
set(CPACK_PACKAGE_DESCRIPTION "Plays Nine Men's Morris, Oware and Dominoes in a browser, in a terminal, or over a UCI-style protocol.")
set(CPACK_PACKAGE_FILE_NAME parlour-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev)
include(CPack)
