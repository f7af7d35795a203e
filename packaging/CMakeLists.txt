include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/diorama)

# Installs a file as Debian wants manuals and changelogs: compressed, without a time stamp.
function(install_compressed source folder name)
    cmake_path(ABSOLUTE_PATH source)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9n < ${source} > ${name}.gz DEPENDS ${source})
    add_custom_target(compress-${name} DEPENDS ${name}.gz)
    add_dependencies(diorama compress-${name})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()

# The build folder is laid out as an installation is, so that the program and the tests find its files in one way.
set_target_properties(diorama PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(CREATE_LINK bin/diorama ${PROJECT_BINARY_DIR}/diorama SYMBOLIC)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/diorama)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/samples ${PROJECT_BINARY_DIR}/share/diorama/samples SYMBOLIC)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/diorama)
foreach(part README.md docs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/share/doc/diorama/${part} SYMBOLIC)
endforeach()

install(TARGETS diorama)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/samples DESTINATION ${data}/diorama)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/translations/glossary.md DESTINATION ${documents}/translations)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)
set_target_properties(diorama PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt that is not the system's.
if(NOT UNIX OR APPLE)
    return()
endif()

set(maintainer "The Diorama authors <diorama@example.org>") # Compulsory; a reserved name that takes no mail.
execute_process(COMMAND date --utc --rfc-email --date ${DIORAMA_RELEASE_DATE}
                OUTPUT_VARIABLE release_time OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
foreach(name changelog.Debian diorama.1 org.example.Diorama.metainfo.xml)
    configure_file(${name}.in ${name} @ONLY)
endforeach()

install(FILES diorama.desktop DESTINATION ${data}/applications)
install(FILES diorama-mime.xml DESTINATION ${data}/mime/packages RENAME diorama.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/diorama.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.example.Diorama.metainfo.xml DESTINATION ${data}/metainfo)
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/diorama.1 ${CMAKE_INSTALL_MANDIR}/man1 diorama.1)
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog.Debian ${documents} changelog.Debian)
install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md ${documents} changelog)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME diorama)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION "Diorama shows what the player will see while you edit: tiles, parallax layers
and the game's camera. Levels are Tiled maps. They can be played in the editor,
checked for mistakes, and exported as a web page or a Phaser project.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while the program runs, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
include(CPack)
