<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>AnimationEditor</name>
    <message>
        <source>Move Earlier</source>
        <translation>Сдвинуть раньше</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Сдвинуть позже</translation>
    </message>
    <message>
        <source>Remove Frames</source>
        <translation>Удалить кадры</translation>
    </message>
    <message>
        <source>Use Picked Tiles</source>
        <translation>Из выбранных тайлов</translation>
    </message>
    <message>
        <source>Make the tiles that are picked in the Tilesets panel the frames of the first</source>
        <translation>Сделать тайлы, выбранные на панели «Тайлсеты», кадрами первого из них</translation>
    </message>
    <message>
        <source>Click a tile to add a frame, or drag across several.</source>
        <translation>Щёлкните тайл, чтобы добавить кадр, или проведите по нескольким.</translation>
    </message>
    <message>
        <source>Animation of Tile %1</source>
        <translation>Анимация тайла %1</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>добавление кадров</translation>
    </message>
    <message>
        <source>Move Frames</source>
        <translation>перемещение кадров</translation>
    </message>
</context>
<context>
    <name>AnimationPreview</name>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
</context>
<context>
    <name>AnimationStrip</name>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Тайл %1</translation>
    </message>
    <message>
        <source>Not animated</source>
        <translation>Без анимации</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Usage: diorama %1</source>
        <translation>Использование: diorama %1</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Не хватает аргумента.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>a number such as 1.5</source>
        <translation>число вида 1.5</translation>
    </message>
    <message>
        <source>a point such as 400,225</source>
        <translation>точку вида 400,225</translation>
    </message>
    <message>
        <source>a size such as 800x450</source>
        <translation>размер вида 800x450</translation>
    </message>
    <message>
        <source>--%1 takes whole numbers from 1 up.</source>
        <translation>--%1 принимает целые числа от 1.</translation>
    </message>
    <message>
        <source>--zoom takes a number from %1 to %2.</source>
        <translation>--zoom принимает число от %1 до %2.</translation>
    </message>
    <message>
        <source>The level point at the centre, in pixels.</source>
        <translation>Точка уровня в центре, в пикселях.</translation>
    </message>
    <message>
        <source>Screen pixels for each level pixel.</source>
        <translation>Пикселей экрана на пиксель уровня.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 принимает %2, а не «%3».</translation>
    </message>
    <message>
        <source>diorama: warning: %1</source>
        <translation>diorama: предупреждение: %1</translation>
    </message>
    <message>
        <source>check LEVEL... [options]</source>
        <translation>check УРОВЕНЬ... [параметры]</translation>
    </message>
    <message>
        <source>Lists the mistakes in levels, and exits with 1 if there are any.</source>
        <translation>Перечисляет ошибки в уровнях и, если они есть, завершается с кодом 1.</translation>
    </message>
    <message>
        <source>Print an array of {file, rule, severity, layer, message}.</source>
        <translation>Вывести массив {file, rule, severity, layer, message}.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>недостаточно памяти</translation>
    </message>
    <message>
        <source>--tileset needs --tile, the size of one tile.</source>
        <translation>Для --tileset нужен --tile, размер одного тайла.</translation>
    </message>
    <message>
        <source>--tile takes sides up to %1.</source>
        <translation>--tile принимает стороны не больше %1.</translation>
    </message>
    <message>
        <source>The tiles have no pictures; name a sheet with --tileset and --tile.</source>
        <translation>У тайлов нет изображений; укажите атлас через --tileset и --tile.</translation>
    </message>
    <message>
        <source>The numbers go up to %1, but the sheet has %2 tiles of that size.</source>
        <translation>Номера доходят до %1, а тайлов такого размера в атласе — %2.</translation>
    </message>
    <message>
        <source>--level goes only with an .ldtk file.</source>
        <translation>--level применим только к файлу .ldtk.</translation>
    </message>
    <message>
        <source>--%1 goes only with a .js or .csv file.</source>
        <translation>--%1 применим только к файлу .js или .csv.</translation>
    </message>
    <message>
        <source>convert IN OUT [options]</source>
        <translation>convert ВХОД ВЫХОД [параметры]</translation>
    </message>
    <message>
        <source>Saves a Tiled map, a level of an LDtk project (.ldtk) or arrays of tile numbers (.js, .csv) as a Tiled map: .tmx, .tmj or .json.</source>
        <translation>Сохраняет карту Tiled, уровень проекта LDtk (.ldtk) или массивы номеров тайлов (.js, .csv) как карту Tiled: .tmx, .tmj или .json.</translation>
    </message>
    <message>
        <source>The LDtk level; by default the first.</source>
        <translation>Уровень LDtk; по умолчанию первый.</translation>
    </message>
    <message>
        <source>The sheet that the arrays&apos; numbers count in.</source>
        <translation>Атлас, к которому относятся номера в массивах.</translation>
    </message>
    <message>
        <source>The size of one tile, in pixels.</source>
        <translation>Размер одного тайла в пикселях.</translation>
    </message>
    <message>
        <source>0 means empty, tiles count from 1.</source>
        <translation>0 — пусто, тайлы нумеруются с 1.</translation>
    </message>
    <message>
        <source>%1: the result must end in .tmx, .tmj or .json.</source>
        <translation>%1: имя результата должно оканчиваться на .tmx, .tmj или .json.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>в %1 не сохраняется: %2</translation>
    </message>
    <message>
        <source>export canvas|phaser|arrays LEVEL DIR [options]</source>
        <translation>export canvas|phaser|arrays УРОВЕНЬ ПАПКА [параметры]</translation>
    </message>
    <message>
        <source>Writes a level as a web page, a Phaser project or JavaScript arrays.</source>
        <translation>Записывает уровень как веб-страницу, проект Phaser или массивы JavaScript.</translation>
    </message>
    <message>
        <source>In arrays, 0 means empty and tiles count from 1.</source>
        <translation>В массивах 0 — пусто, а тайлы нумеруются с 1.</translation>
    </message>
    <message>
        <source>“%1” cannot be exported; choose canvas, phaser or arrays.</source>
        <translation>Экспорта «%1» нет; выберите canvas, phaser или arrays.</translation>
    </message>
    <message>
        <source>--zero-empty goes only with arrays.</source>
        <translation>--zero-empty применим только к arrays.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не удаётся создать папку</translation>
    </message>
    <message>
        <source>pack LEVEL DIR [options]</source>
        <translation>pack УРОВЕНЬ ПАПКА [параметры]</translation>
    </message>
    <message>
        <source>Copies a level and all that it refers to into one folder.</source>
        <translation>Копирует уровень и всё, на что он ссылается, в одну папку.</translation>
    </message>
    <message>
        <source>Overwrite a different level of that name in the folder.</source>
        <translation>Перезаписать в папке другой уровень с тем же именем.</translation>
    </message>
    <message>
        <source>Tells which members of classes are files; by default the nearest above the level.</source>
        <translation>Определяет, какие поля классов — файлы; по умолчанию ближайший проект в папках над уровнем.</translation>
    </message>
    <message>
        <source>The folder needs a name.</source>
        <translation>Укажите имя папки.</translation>
    </message>
    <message>
        <source>a different file is there already; --replace overwrites it</source>
        <translation>там уже есть другой файл; --replace перезапишет его</translation>
    </message>
    <message>
        <source>--input takes keys and seconds such as right@0-2, not “%1”.</source>
        <translation>--input принимает клавиши и секунды вида right@0-2, а не «%1».</translation>
    </message>
    <message>
        <source>--input has no key “%1”; choose left, right, up, down or jump.</source>
        <translation>В --input нет клавиши «%1»; выберите left, right, up, down или jump.</translation>
    </message>
    <message>
        <source>--input: “%1” ends before it begins.</source>
        <translation>--input: «%1» кончается раньше, чем начинается.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>стандартный вывод</translation>
    </message>
    <message>
        <source>play LEVEL --seconds S [options]</source>
        <translation>play УРОВЕНЬ --seconds S [параметры]</translation>
    </message>
    <message>
        <source>Plays the level without a window, and prints each step as CSV.</source>
        <translation>Запускает уровень без окна и выводит каждый шаг в CSV.</translation>
    </message>
    <message>
        <source>How long to play.</source>
        <translation>Длительность игры.</translation>
    </message>
    <message>
        <source>Keys held from and to a time in seconds, such as right@0-2,jump@1-1.2. They are left, right, up, down and jump.</source>
        <translation>Клавиши и время их удержания в секундах, например right@0-2,jump@1-1.2. Клавиши: left, right, up, down и jump.</translation>
    </message>
    <message>
        <source>Draws the seeds of endless terrain that is new on each run. Without it, every run has the stored seeds.</source>
        <translation>Задаёт выбор зёрен для рельефа, который меняется в каждом забеге. Без него во всех забегах берутся сохранённые зёрна.</translation>
    </message>
    <message>
        <source>play needs --seconds, with a number from 0 to %1.</source>
        <translation>Для play нужен --seconds с числом от 0 до %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number that fits in 32 bits.</source>
        <translation>--seed принимает целое число, умещающееся в 32 бита.</translation>
    </message>
    <message>
        <source>no layer is marked solid, so “%1” is used</source>
        <translation>ни один слой не отмечен как твёрдый, поэтому взят «%1»</translation>
    </message>
    <message>
        <source>render LEVEL OUT.png [options]</source>
        <translation>render УРОВЕНЬ ВЫХОД.png [параметры]</translation>
    </message>
    <message>
        <source>Draws what a player sees.</source>
        <translation>Рисует то, что видит игрок.</translation>
    </message>
    <message>
        <source>The game&apos;s screen, in level pixels.</source>
        <translation>Экран игры в пикселях уровня.</translation>
    </message>
    <message>
        <source>Seconds of drift and animation.</source>
        <translation>Время дрейфа и анимации в секундах.</translation>
    </message>
    <message>
        <source>Draw the whole map, without parallax.</source>
        <translation>Нарисовать всю карту без параллакса.</translation>
    </message>
    <message>
        <source>--whole goes with neither --at nor --view.</source>
        <translation>--whole несовместим с --at и --view.</translation>
    </message>
    <message>
        <source>%1: name the picture with an extension such as .png.</source>
        <translation>%1: укажите расширение изображения, например .png.</translation>
    </message>
    <message>
        <source>[LEVEL|PROJECT]... [options]
       diorama render LEVEL OUT.png [options]
       diorama convert IN OUT [options]
       diorama check LEVEL... [--json]
       diorama play LEVEL --seconds S [options]
       diorama export canvas|phaser|arrays LEVEL DIR [options]
       diorama pack LEVEL DIR</source>
        <translation>[УРОВЕНЬ|ПРОЕКТ]... [параметры]
               diorama render УРОВЕНЬ ВЫХОД.png [параметры]
               diorama convert ВХОД ВЫХОД [параметры]
               diorama check УРОВЕНЬ... [--json]
               diorama play УРОВЕНЬ --seconds S [параметры]
               diorama export canvas|phaser|arrays УРОВЕНЬ ПАПКА [параметры]
               diorama pack УРОВЕНЬ ПАПКА</translation>
    </message>
    <message>
        <source>Opens the level or project, or else the last session, in the editor.
The commands need no display, and each has its own --help.</source>
        <translation>Открывает в редакторе уровень или проект, а без них — последний сеанс.
Командам не нужен дисплей, и у каждой есть свой --help.</translation>
    </message>
    <message>
        <source>there is no such file or command</source>
        <translation>нет такого файла или команды</translation>
    </message>
</context>
<context>
    <name>ArrayDialog</name>
    <message>
        <source>%1 (%2 × %3)</source>
        <translation>%1 (%2 × %3)</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s), back to front: %1</source>
        <translation>
            <numerusform>%n слой, от заднего к переднему: %1</numerusform>
            <numerusform>%n слоя, от заднего к переднему: %1</numerusform>
            <numerusform>%n слоёв, от заднего к переднему: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to locate later</source>
        <translation>Указать атлас позже</translation>
    </message>
    <message>
        <source>Choose a Sheet</source>
        <translation>Выбор атласа</translation>
    </message>
</context>
<context>
    <name>Backdrops</name>
    <message>
        <source>What you added is hidden from here. Drag it up into view, or lower its Position Y.</source>
        <translation>Добавленного отсюда не видно. Перетащите его выше или уменьшите его позицию по Y.</translation>
    </message>
    <message>
        <source>Scaled by %L1 to fill the game view. The exports keep that; Tiled shows the pictures unscaled.</source>
        <translation>Масштаб %L1, чтобы заполнить экран игры. При экспорте он сохраняется, а Tiled покажет изображения без него.</translation>
    </message>
</context>
<context>
    <name>ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>вырезание</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>&amp;Delete Selection</source>
        <translation>&amp;Удалить выделенное</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>удаление</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить в&amp;сё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>С&amp;нять выделение</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>The selection was not copied.</source>
        <translation>Выделенное не скопировано.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Вставка…</translation>
    </message>
    <message>
        <source>The clipboard could not be pasted.</source>
        <translation>Не удалось вставить из буфера обмена.</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>добавление тайлсета</translation>
    </message>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>Этот слой заблокирован или скрыт.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>вставку</translation>
    </message>
</context>
<context>
    <name>CollisionDialog</name>
    <message>
        <source>Collision Shapes</source>
        <translation>Фигуры коллизий</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Объект</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>добавление фигуры</translation>
    </message>
    <message>
        <source>Fit a &amp;Box</source>
        <translation>Обвест&amp;и рамкой</translation>
    </message>
    <message>
        <source>&amp;Fit an Outline</source>
        <translation>Обвести по &amp;контуру</translation>
    </message>
    <message>
        <source>Change Collision Shapes</source>
        <translation>изменение фигур коллизий</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Команд с такими словами нет.</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>Палитра команд</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Введите название команды</translation>
    </message>
</context>
<context>
    <name>ConflictBar</name>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Перезагрузить</translation>
    </message>
    <message>
        <source>Undo brings your version back</source>
        <translation>Отмена вернёт вашу версию</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>Оставить &amp;мою версию</translation>
    </message>
    <message>
        <source>Saving will ask before it replaces the other version</source>
        <translation>При сохранении программа спросит, заменять ли другую версию</translation>
    </message>
    <message>
        <source>%1 has been changed by another program, and has unsaved changes here.</source>
        <translation>Файл %1 изменён другой программой, а здесь есть несохранённые изменения.</translation>
    </message>
</context>
<context>
    <name>DepthPanel</name>
    <message>
        <source>De&amp;pth</source>
        <translation>&amp;Глубина</translation>
    </message>
    <message>
        <source>&amp;Spread Speeds</source>
        <translation>&amp;Распределить скорости</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Распределить</translation>
    </message>
    <message>
        <source>Give the selected layers speeds from far to near</source>
        <translation>Задать выделенным слоям скорости от дальнего к ближнему</translation>
    </message>
    <message>
        <source>S&amp;ort by Speed</source>
        <translation>&amp;Упорядочить по скорости</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Упорядочить</translation>
    </message>
    <message>
        <source>Put slower layers behind faster ones: those selected, or else all</source>
        <translation>Поставить медленные слои за быстрыми: среди выделенных или среди всех</translation>
    </message>
    <message>
        <source>Make &amp;Reference</source>
        <translation>Сделать &amp;опорным</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Опорный</translation>
    </message>
    <message>
        <source>Give the current layer speed 1, and rescale the others to match</source>
        <translation>Задать текущему слою скорость 1 и пересчитать остальные</translation>
    </message>
    <message>
        <source>&amp;Haze…</source>
        <translation>&amp;Дымка…</translation>
    </message>
    <message>
        <source>Haze…</source>
        <translation>Дымка…</translation>
    </message>
    <message>
        <source>Fade layers toward a colour by their distance</source>
        <translation>Растворять слои в цвете тем сильнее, чем они дальше</translation>
    </message>
    <message>
        <source>&amp;Line Up Here</source>
        <translation>&amp;Совместить здесь</translation>
    </message>
    <message>
        <source>Line Up</source>
        <translation>Совместить</translation>
    </message>
    <message>
        <source>Move the selected layers so that at this camera they meet as they were drawn</source>
        <translation>Сдвинуть выделенные слои, чтобы при этом положении камеры они сошлись, как нарисованы</translation>
    </message>
    <message>
        <source>Shade What Is &amp;Never Seen</source>
        <translation>&amp;Штриховать невидимое</translation>
    </message>
    <message>
        <source>Select two or more layers to spread their speeds.</source>
        <translation>Чтобы распределить скорости, выделите хотя бы два слоя.</translation>
    </message>
    <message>
        <source>Spread Speeds</source>
        <translation>распределение скоростей</translation>
    </message>
    <message>
        <source>Nothing to spread. The playfield and locked layers keep their speeds.</source>
        <translation>Распределять нечего. Игровой план и заблокированные слои сохраняют свои скорости.</translation>
    </message>
    <message>
        <source>Sort by Speed</source>
        <translation>сортировку по скорости</translation>
    </message>
    <message>
        <source>Already in order, as far as groups and locks allow.</source>
        <translation>Всё уже по порядку, насколько позволяют группы и блокировки.</translation>
    </message>
    <message>
        <source>Select the layer that is to have speed 1.</source>
        <translation>Выделите слой, который должен получить скорость 1.</translation>
    </message>
    <message>
        <source>“%1” stands still, so no speed can be measured against it.</source>
        <translation>Слой «%1» неподвижен, и отсчитывать от него скорости нельзя.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to change its speed.</source>
        <translation>Слой «%1» заблокирован. Разблокируйте его, чтобы изменить скорость.</translation>
    </message>
    <message>
        <source>Make Reference</source>
        <translation>выбор опорного слоя</translation>
    </message>
    <message>
        <source>“%1” has speed 1 already.</source>
        <translation>У слоя «%1» уже скорость 1.</translation>
    </message>
    <message>
        <source>Select two or more layers to line them up.</source>
        <translation>Чтобы совместить слои, выделите хотя бы два.</translation>
    </message>
    <message>
        <source>Line Up Here</source>
        <translation>совмещение слоёв</translation>
    </message>
    <message>
        <source>These layers meet here already, or are locked.</source>
        <translation>Эти слои здесь уже совмещены или заблокированы.</translation>
    </message>
</context>
<context>
    <name>DepthView</name>
    <message>
        <source>Layers stand here by their distance from the camera.
Drop pictures on the scene to add backdrops.</source>
        <translation>Здесь слои стоят по удалённости от камеры.
Перетащите изображения на сцену, чтобы добавить фоны.</translation>
    </message>
    <message>
        <source>1× playfield</source>
        <translation>1× игровой план</translation>
    </message>
    <message>
        <source>0× ∞</source>
        <translation>0× ∞</translation>
    </message>
    <message>
        <source>backwards</source>
        <translation>обратный ход</translation>
    </message>
    <message>
        <source>Layers by depth</source>
        <translation>Слои по глубине</translation>
    </message>
    <message>
        <source>Up and Down select a layer. Left brings it nearer and Right sends it farther.</source>
        <translation>Стрелки вверх и вниз выбирают слой. Стрелка влево приближает его, вправо — отдаляет.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заблокирован</translation>
    </message>
    <message>
        <source>Drag to change its speed; with Ctrl, finely</source>
        <translation>Тяните, чтобы изменить скорость; с Ctrl — точнее</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to change its speed.</source>
        <translation>Слой «%1» заблокирован. Разблокируйте его, чтобы изменить скорость.</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>изменение скорости</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>there is not enough memory</source>
        <translation>недостаточно памяти</translation>
    </message>
    <message>
        <source>being hidden</source>
        <translation>невидимость</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>непрозрачность</translation>
    </message>
    <message>
        <source>tint</source>
        <translation>оттенок</translation>
    </message>
    <message>
        <source>blend mode</source>
        <translation>режим наложения</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>смещение</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>looping</source>
        <translation>зацикливание</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>дрейф</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>масштаб</translation>
    </message>
    <message>
        <source>properties</source>
        <translation>свойства</translation>
    </message>
    <message>
        <source>“%1” is not a tile layer and is left out.</source>
        <translation>«%1» — не слой тайлов, он пропущен.</translation>
    </message>
    <message>
        <source>the grouping of its layers</source>
        <translation>группировка слоёв</translation>
    </message>
    <message>
        <source>the flips and turns of its tiles</source>
        <translation>отражения и повороты тайлов</translation>
    </message>
    <message>
        <source>Arrays cannot hold this of “%1”: %2.</source>
        <translation>У слоя «%1» в массивах не сохраняется: %2.</translation>
    </message>
    <message>
        <source>The animations, shapes and properties of the tiles of “%1” are left out.</source>
        <translation>Анимации, фигуры и свойства тайлов из «%1» пропущены.</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>«%1» с %2</translation>
    </message>
    <message>
        <source>“%1” is not one sheet; the numbers follow its tiles&apos; ids.</source>
        <translation>«%1» — не единый атлас; номера следуют ID его тайлов.</translation>
    </message>
    <message>
        <source>The tile size, margin, spacing and offset of “%1” are left out.</source>
        <translation>Размер тайла, отступ, интервал и смещение тайлсета «%1» пропущены.</translation>
    </message>
    <message>
        <source>The numbers run on through several tilesets: %1.</source>
        <translation>Нумерация сквозная для нескольких тайлсетов: %1.</translation>
    </message>
    <message>
        <source>The arrays do not say that the grid is not orthogonal.</source>
        <translation>В массивах не указано, что сетка не ортогональная.</translation>
    </message>
    <message>
        <source>The arrays begin at cell %1, %2.</source>
        <translation>Массивы начинаются с ячейки %1, %2.</translation>
    </message>
    <message>
        <source>The level&apos;s properties and background colour are left out.</source>
        <translation>Свойства и цвет фона уровня пропущены.</translation>
    </message>
    <message>
        <source>the level has no tile layer to write</source>
        <translation>в уровне нет слоя тайлов для записи</translation>
    </message>
    <message>
        <source>cells along one side</source>
        <translation>ячеек по одной стороне</translation>
    </message>
    <message>
        <source>cells in all layers</source>
        <translation>ячеек во всех слоях</translation>
    </message>
    <message>
        <source>Layers from back to front. Tiles count from %1; %2 is empty.</source>
        <translation>Слои от заднего к переднему. Тайлы нумеруются с %1; %2 — пусто.</translation>
    </message>
    <message>
        <source>The layer “%1” is written as %2.</source>
        <translation>Слой «%1» записан как %2.</translation>
    </message>
    <message>
        <source>%1 is too large for a tile number</source>
        <translation>%1 — слишком большой номер тайла</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>“%1” is not a tile number</source>
        <translation>«%1» — не номер тайла</translation>
    </message>
    <message>
        <source>the file ends inside an array</source>
        <translation>файл обрывается внутри массива</translation>
    </message>
    <message>
        <source>a comma is missing before this row</source>
        <translation>перед этой строкой не хватает запятой</translation>
    </message>
    <message>
        <source>a comma is missing before this number</source>
        <translation>перед этим числом не хватает запятой</translation>
    </message>
    <message>
        <source>a closing bracket is missing before this semicolon</source>
        <translation>перед этой точкой с запятой не хватает закрывающей скобки</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>слоёв</translation>
    </message>
    <message>
        <source>there is no array of tile numbers</source>
        <translation>нет массива с номерами тайлов</translation>
    </message>
    <message>
        <source>there are no tile numbers</source>
        <translation>нет номеров тайлов</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>кавычка не закрыта</translation>
    </message>
    <message>
        <source>“%1” may be a decimal or have a thousands separator; save the cells as plain whole numbers</source>
        <translation>«%1» может быть дробью или числом с разделителем тысяч; сохраните ячейки как простые целые числа</translation>
    </message>
    <message>
        <source>the tile data has fewer than %1 x %2 cells</source>
        <translation>в данных тайлов ячеек меньше, чем %1 × %2</translation>
    </message>
    <message>
        <source>the tile data has more than %1 x %2 cells</source>
        <translation>в данных тайлов ячеек больше, чем %1 × %2</translation>
    </message>
    <message>
        <source>the tile data does not hold %1 x %2 cells</source>
        <translation>число ячеек в данных тайлов не равно %1 × %2</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>объектов</translation>
    </message>
    <message>
        <source>levels of nesting in groups</source>
        <translation>уровней вложенности групп</translation>
    </message>
    <message>
        <source>the compressed data holds more than its stated size</source>
        <translation>сжатых данных больше заявленного размера</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>сжатые данные повреждены</translation>
    </message>
    <message>
        <source>the compressed data holds less than its stated size</source>
        <translation>сжатых данных меньше заявленного размера</translation>
    </message>
    <message>
        <source>an object in braces was expected here</source>
        <translation>здесь ожидался объект в фигурных скобках</translation>
    </message>
    <message>
        <source>a single value was expected</source>
        <translation>ожидалось одно значение</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>«%1» — не число</translation>
    </message>
    <message>
        <source>%1 is not a whole number, or is too large</source>
        <translation>%1 — не целое число или слишком велико</translation>
    </message>
    <message>
        <source>true or false was expected</source>
        <translation>ожидалось true или false</translation>
    </message>
    <message>
        <source>a list of numbers was expected</source>
        <translation>ожидался список чисел</translation>
    </message>
    <message>
        <source>a list in brackets was expected</source>
        <translation>ожидался список в квадратных скобках</translation>
    </message>
    <message>
        <source>the text here is not UTF-8; save the file as UTF-8</source>
        <translation>текст здесь не в UTF-8; сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object</source>
        <translation>это не XML и не объект JSON</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>файл обрывается</translation>
    </message>
    <message>
        <source>malformed XML: %1</source>
        <translation>ошибка в XML: %1</translation>
    </message>
    <message>
        <source>there is more after the end of the document</source>
        <translation>после конца документа есть лишние данные</translation>
    </message>
    <message>
        <source>this is not a Tiled %1 but a “%2”</source>
        <translation>вместо «%1» из Tiled здесь «%2»</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>уровней вложенности</translation>
    </message>
    <message>
        <source>malformed JSON: %1</source>
        <translation>ошибка в JSON: %1</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project; open the project&apos;s .ldtk file</source>
        <translation>это один уровень проекта LDtk; откройте файл проекта .ldtk</translation>
    </message>
    <message>
        <source>this is not an LDtk project</source>
        <translation>это не проект LDtk</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>в проекте нет уровней</translation>
    </message>
    <message>
        <source>there is no level “%1”; the levels are %2</source>
        <translation>уровня «%1» нет; есть уровни %2</translation>
    </message>
    <message>
        <source>several levels are called “%1”: %2</source>
        <translation>имя «%1» носят несколько уровней: %2</translation>
    </message>
    <message>
        <source>the level has neither layers nor a file of its own</source>
        <translation>у уровня нет ни слоёв, ни собственного файла</translation>
    </message>
    <message>
        <source>Only “%1”, the first of the project&apos;s %2 levels, is imported.</source>
        <translation>Импортирован только первый уровень проекта, «%1» (всего уровней: %2).</translation>
    </message>
    <message>
        <source>tiles in all tilesets</source>
        <translation>тайлов во всех тайлсетах</translation>
    </message>
    <message>
        <source>The entity “%1” uses one of LDtk&apos;s built-in icons, so it is a plain shape here.</source>
        <translation>Сущность «%1» использует встроенный значок LDtk, поэтому здесь она — простая фигура.</translation>
    </message>
    <message>
        <source>The tile of the entity “%1” lies outside its picture or repeats too often; it is a plain shape.</source>
        <translation>Тайл сущности «%1» лежит вне своего изображения или повторяется слишком часто; она стала простой фигурой.</translation>
    </message>
    <message>
        <source>The field “%1” points to an entity outside this level; it keeps that entity&apos;s iid.</source>
        <translation>Поле «%1» ссылается на сущность вне этого уровня; в нём сохранён её iid.</translation>
    </message>
    <message>
        <source>The field “%1” has an unknown type; it is kept as JSON text.</source>
        <translation>Тип поля «%1» неизвестен; оно сохранено как текст JSON.</translation>
    </message>
    <message>
        <source>the project has no definition with this number</source>
        <translation>в проекте нет определения с таким номером</translation>
    </message>
    <message>
        <source>a number from %1 to %2 was expected</source>
        <translation>ожидалось число от %1 до %2</translation>
    </message>
    <message>
        <source>a list of %1 numbers up to %2 was expected</source>
        <translation>ожидался список длиной %1 из чисел не больше %2</translation>
    </message>
    <message>
        <source>The level is rounded up from %1 x %2 pixels to whole cells.</source>
        <translation>Размер уровня, %1 × %2 px, округлён вверх до целых ячеек.</translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation>Фоновое изображение</translation>
    </message>
    <message>
        <source>Parallax scaling is kept as the layers&apos; scale, which Tiled does not show.</source>
        <translation>Масштабирование параллакса сохранено как масштаб слоёв, который Tiled не показывает.</translation>
    </message>
    <message>
        <source>The layer “%1” is of the unknown kind “%2” and is left out.</source>
        <translation>Слой «%1» неизвестного вида «%2» пропущен.</translation>
    </message>
    <message>
        <source>Auto-layer rules are not carried; the tiles they made are ordinary tiles.</source>
        <translation>Правила автослоёв не перенесены; созданные ими тайлы стали обычными.</translation>
    </message>
    <message>
        <source>a list of whole numbers was expected</source>
        <translation>ожидался список целых чисел</translation>
    </message>
    <message>
        <source>there are %1 values for %2 cells</source>
        <translation>значений — %1, а ячеек — %2</translation>
    </message>
    <message>
        <source>The layer “%1” has no tileset, so its tiles are left out.</source>
        <translation>У слоя «%1» нет тайлсета, поэтому его тайлы пропущены.</translation>
    </message>
    <message>
        <source>Tiles of “%1” that lie outside the level or their picture are left out: %2.</source>
        <translation>Пропущены тайлы слоя «%1», лежащие вне уровня или своего изображения: %2.</translation>
    </message>
    <message>
        <source>Tiles of “%1” reach past the level&apos;s edge, where LDtk cuts them off.</source>
        <translation>Тайлы слоя «%1» выходят за край уровня, где LDtk их обрезает.</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>Значения %1</translation>
    </message>
    <message>
        <source>Cut-outs</source>
        <translation>Вырезки</translation>
    </message>
    <message>
        <source>The picture of the tileset “%1” is not part of the project; grey squares stand in for its tiles.</source>
        <translation>Изображение тайлсета «%1» не входит в проект; вместо его тайлов показаны серые квадраты.</translation>
    </message>
    <message>
        <source>Data on tiles that the edge of the tileset “%1” cuts short is left out.</source>
        <translation>Данные тайлов, обрезанных краем тайлсета «%1», пропущены.</translation>
    </message>
    <message>
        <source>an embedded picture (it is saved beside the level as %1)</source>
        <translation>встроенное изображение (оно сохраняется рядом с уровнем как %1)</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture</source>
        <translation>файл не читается как изображение</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>файл не найден</translation>
    </message>
    <message>
        <source>an embedded picture cannot be decoded</source>
        <translation>не удаётся декодировать встроенное изображение</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>в шаблоне нет объекта</translation>
    </message>
    <message>
        <source>files refer to each other in a cycle: %1</source>
        <translation>файлы ссылаются друг на друга по кругу: %1</translation>
    </message>
    <message>
        <source>an embedded picture</source>
        <translation>встроенное изображение</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>не удаётся записать: %1</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of 1 GiB</source>
        <translation>файл превысил бы предел в 1 ГиБ</translation>
    </message>
    <message>
        <source>the level itself is in this folder; choose another</source>
        <translation>в этой папке лежит сам уровень; выберите другую</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>не удаётся прочитать файл</translation>
    </message>
    <message>
        <source>this is not a folder</source>
        <translation>это не папка</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не удаётся создать папку</translation>
    </message>
    <message>
        <source>another program has made this file meanwhile</source>
        <translation>этот файл тем временем создала другая программа</translation>
    </message>
    <message>
        <source>pixels in the picture</source>
        <translation>пикселей в изображении</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Изображения (%1)</translation>
    </message>
    <message>
        <source>this is not a Tiled project</source>
        <translation>это не проект Tiled</translation>
    </message>
    <message>
        <source>“%1” is not a list of names</source>
        <translation>«%1» — не список имён</translation>
    </message>
    <message>
        <source>“%1” is not a list of objects</source>
        <translation>«%1» — не список объектов</translation>
    </message>
    <message>
        <source>“%1” is not one that Tiled has</source>
        <translation>значения «%1» в Tiled нет</translation>
    </message>
    <message>
        <source>the ids of layers or objects are too large</source>
        <translation>ID слоёв или объектов слишком велики</translation>
    </message>
    <message>
        <source>this JSON file is not a Tiled map</source>
        <translation>этот файл JSON — не карта Tiled</translation>
    </message>
    <message>
        <source>the map has no tilewidth or tileheight</source>
        <translation>у карты нет tilewidth или tileheight</translation>
    </message>
    <message>
        <source>“%1” is not a kind of layer</source>
        <translation>«%1» — не вид слоя</translation>
    </message>
    <message>
        <source>a chunk lies outside a map that is not infinite</source>
        <translation>фрагмент лежит за пределами конечной карты</translation>
    </message>
    <message>
        <source>levels of nesting in a property</source>
        <translation>уровней вложенности в свойстве</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false</source>
        <translation>«%1» — не true и не false</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>«%1» — не целое число</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2</source>
        <translation>%1 выходит за предел %2</translation>
    </message>
    <message>
        <source>“%1” is not a point like 3,4</source>
        <translation>«%1» — не точка вида 3,4</translation>
    </message>
    <message>
        <source>tiles are numbered from 1</source>
        <translation>тайлы нумеруются с 1</translation>
    </message>
    <message>
        <source>the tileset has a picture but no tile size</source>
        <translation>у тайлсета есть изображение, но нет размера тайла</translation>
    </message>
    <message>
        <source>the unknown key “%1”</source>
        <translation>неизвестный ключ «%1»</translation>
    </message>
    <message>
        <source>the unknown attribute “%1”</source>
        <translation>неизвестный атрибут «%1»</translation>
    </message>
    <message>
        <source>XML comments and loose text</source>
        <translation>комментарии XML и текст между элементами</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt;</source>
        <translation>неизвестный элемент &lt;%1&gt;</translation>
    </message>
    <message>
        <source>more besides</source>
        <translation>и другое</translation>
    </message>
    <message>
        <source>control characters in text</source>
        <translation>управляющие символы в тексте</translation>
    </message>
    <message>
        <source>this is not a file</source>
        <translation>это не файл</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>такого файла нет</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>файл превышает предел в 1 ГиБ</translation>
    </message>
    <message>
        <source>the saved level could not be opened again: %1</source>
        <translation>сохранённый уровень не удалось бы открыть снова: %1</translation>
    </message>
    <message>
        <source>the type of the class member “%1” (its value is kept)</source>
        <translation>тип поля класса «%1» (значение сохраняется)</translation>
    </message>
    <message>
        <source>there are more %1 than the limit of %2</source>
        <translation>слишком много %1 (предел — %2)</translation>
    </message>
    <message>
        <source>cells to search</source>
        <translation>ячеек для поиска</translation>
    </message>
    <message>
        <source>the level has no tile numbers left</source>
        <translation>в уровне закончились номера тайлов</translation>
    </message>
    <message>
        <source>%1 haze</source>
        <translation>%1: дымка</translation>
    </message>
    <message>
        <source>no cell of the level would be left</source>
        <translation>в уровне не осталось бы ни одной ячейки</translation>
    </message>
    <message>
        <source>only an orthogonal level can be stretched</source>
        <translation>вставлять и удалять участки можно только в ортогональном уровне</translation>
    </message>
    <message>
        <source>a picture of %1 x %2 is over the limit of %3 pixels</source>
        <translation>изображение %1 × %2 превышает предел в %3 px</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>пикселей</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>Многоугольники</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>Декорации</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монеты</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Ловушки</translation>
    </message>
    <message>
        <source>only an orthogonal level can hold baked terrain</source>
        <translation>запечь рельеф можно только в ортогональном уровне</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>ячеек</translation>
    </message>
    <message>
        <source>the level&apos;s pictures, as scaled and tinted, are over the limit of %1 pixels</source>
        <translation>изображения уровня с учётом масштаба и оттенков превышают предел в %1 px</translation>
    </message>
    <message>
        <source>a tile is too large, or too far from its cell, to be exported</source>
        <translation>тайл слишком велик или слишком далёк от своей ячейки для экспорта</translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Expor&amp;t</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>&amp;Repeat Last Export</source>
        <translation>Повторить последний &amp;экспорт</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Web Page (Canvas)…</source>
        <translation>&amp;Веб-страница (Canvas)…</translation>
    </message>
    <message>
        <source>&amp;Phaser Project…</source>
        <translation>&amp;Проект Phaser…</translation>
    </message>
    <message>
        <source>Export &amp;Image…</source>
        <translation>Экспорт &amp;изображения…</translation>
    </message>
    <message>
        <source>Export Arrays…</source>
        <translation>Экспорт массивов…</translation>
    </message>
    <message>
        <source>Folder for the Web Page</source>
        <translation>Папка для веб-страницы</translation>
    </message>
    <message>
        <source>Folder for the Phaser Project</source>
        <translation>Папка для проекта Phaser</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспортировать</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>The level was not exported.</source>
        <translation>Уровень не экспортирован.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
    <message>
        <source>Open index.html there in a browser.</source>
        <translation>Откройте в браузере index.html из этой папки.</translation>
    </message>
    <message>
        <source>%1 holds other files.</source>
        <translation>В папке %1 есть другие файлы.</translation>
    </message>
    <message>
        <source>The export can go into a folder of its own there, “%1”.</source>
        <translation>Для экспорта там можно создать отдельную папку «%1».</translation>
    </message>
    <message>
        <source>In Its &amp;Own Folder</source>
        <translation>В &amp;отдельную папку</translation>
    </message>
    <message>
        <source>&amp;Among the Files</source>
        <translation>&amp;К этим файлам</translation>
    </message>
    <message>
        <source>%1 holds the export of “%2”.</source>
        <translation>В папку %1 экспортирован уровень «%2».</translation>
    </message>
    <message>
        <source>“%1” would take its place. Files that you have edited stay.</source>
        <translation>Его место займёт «%1». Изменённые вами файлы останутся.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>To play it, run these there and open %1 in a browser:</source>
        <translation>Чтобы поиграть, выполните там эти команды и откройте в браузере %1:</translation>
    </message>
</context>
<context>
    <name>ExportFolder</name>
    <message>
        <source>the folder has no name</source>
        <translation>у папки нет имени</translation>
    </message>
    <message>
        <source>this is a link or a file, where the export needs a folder</source>
        <translation>это ссылка или файл, а для экспорта нужна папка</translation>
    </message>
    <message>
        <source>this list of exported files cannot be read; choose another folder</source>
        <translation>не удаётся прочитать этот список экспортированных файлов; выберите другую папку</translation>
    </message>
    <message>
        <source>the folder holds a %1 export; choose another folder</source>
        <translation>в папке лежит экспорт %1; выберите другую папку</translation>
    </message>
    <message>
        <source>the export would replace this file; move it, or choose another folder</source>
        <translation>экспорт заменил бы этот файл; переместите его или выберите другую папку</translation>
    </message>
    <message>
        <source>%1 is out of date, but you have changed it, so it was left alone. Delete it to get the new one.</source>
        <translation>Файл %1 устарел, но вы его изменили, поэтому он не тронут. Удалите его, чтобы получить новый.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не удаётся создать папку</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Tells your game what kind of thing this is</source>
        <translation>Сообщает вашей игре, что это такое</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Where the layer is on the screen while the camera is at the level&apos;s top-left</source>
        <translation>Место слоя на экране, когда камера в левом верхнем углу уровня</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>It repeats both ways</source>
        <translation>Повторяется по обеим осям</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Repeats the layer for ever</source>
        <translation>Повторяет слой бесконечно</translation>
    </message>
    <message>
        <source>0 stands still, 1 moves with the level, more rushes past in front</source>
        <translation>0 — стоит на месте, 1 — движется с уровнем, больше — проносится впереди</translation>
    </message>
    <message>
        <source>Speed X</source>
        <translation>Скорость X</translation>
    </message>
    <message>
        <source>Speed Y</source>
        <translation>Скорость Y</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Pixels from one repeat to the next. Enter 0 for the layer&apos;s own size.</source>
        <translation>Пикселей от одного повтора до следующего. 0 — размер самого слоя.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Flips every other repeat, which hides any seam</source>
        <translation>Отражает каждый второй повтор, скрывая швы</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Дрейф</translation>
    </message>
    <message>
        <source>Pixels per second that the layer moves by itself, right and down</source>
        <translation>На сколько пикселей в секунду слой сам движется вправо и вниз</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>The size of the layer&apos;s content, apart from its speed</source>
        <translation>Размер содержимого слоя, независимо от его скорости</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдый</translation>
    </message>
    <message>
        <source>The hero collides with this layer in play</source>
        <translation>В игре герой сталкивается с этим слоем</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>0 is invisible, 1 is solid</source>
        <translation>0 — невидим, 1 — непрозрачен</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Multiplies the layer&apos;s colours</source>
        <translation>Умножает цвета слоя на этот цвет</translation>
    </message>
    <message>
        <source>Size (tiles)</source>
        <translation>Размер (тайлы)</translation>
    </message>
    <message>
        <source>The level&apos;s width and height in tiles</source>
        <translation>Ширина и высота уровня в тайлах</translation>
    </message>
    <message>
        <source>Cell (px)</source>
        <translation>Ячейка (px)</translation>
    </message>
    <message>
        <source>The size of one cell of the level&apos;s grid</source>
        <translation>Размер одной ячейки сетки уровня</translation>
    </message>
    <message>
        <source>Game view (px)</source>
        <translation>Экран игры (px)</translation>
    </message>
    <message>
        <source>The game&apos;s screen in level pixels. Enter 0 for the default.</source>
        <translation>Экран игры в пикселях уровня. 0 — по умолчанию.</translation>
    </message>
    <message>
        <source>Other screens</source>
        <translation>Другие экраны</translation>
    </message>
    <message>
        <source>Other shapes that the game&apos;s screen may have at the same height, such as 4:3, 21:9</source>
        <translation>Другие форматы экрана игры при той же высоте, например 4:3, 21:9</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Цвет фона</translation>
    </message>
    <message>
        <source>The colour behind all layers</source>
        <translation>Цвет позади всех слоёв</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>В границах</translation>
    </message>
    <message>
        <source>The camera stops at the level&apos;s edges</source>
        <translation>Камера останавливается у краёв уровня</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>По центру</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Justify</source>
        <translation>По ширине</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Посередине</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>In its layer, in pixels. A tile stands on this point; a shape hangs from it.</source>
        <translation>В пикселях своего слоя. Тайл стоит на этой точке, а фигура свисает с неё.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Degrees clockwise about its position</source>
        <translation>Градусы по часовой стрелке вокруг позиции объекта</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Size (px)</source>
        <translation>Размер (px)</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Жирный</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Курсив</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Черта</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Поверх</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>Кернинг</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Выравнивание</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Свободная</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Следящая</translation>
    </message>
    <message>
        <source>Auto-scroll</source>
        <translation>Автопрокрутка</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Бегун</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Летун</translation>
    </message>
    <message>
        <source>Bouncer</source>
        <translation>Мяч</translation>
    </message>
    <message>
        <source>Pixels per second that the camera moves, right and down</source>
        <translation>На сколько пикселей в секунду камера движется вправо и вниз</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Scroll X</source>
        <translation>Прокрутка X</translation>
    </message>
    <message>
        <source>Scroll Y</source>
        <translation>Прокрутка Y</translation>
    </message>
    <message>
        <source>Border X</source>
        <translation>Отступ X</translation>
    </message>
    <message>
        <source>Border Y</source>
        <translation>Отступ Y</translation>
    </message>
    <message>
        <source>By default the camera follows the hero, and is free if there is none</source>
        <translation>По умолчанию камера следует за героем, а без героя свободна</translation>
    </message>
    <message>
        <source>The camera rests until the hero comes this near to the view&apos;s edge. Enter -1 for a third of the view.</source>
        <translation>Камера стоит, пока герой не подойдёт к краю экрана на это расстояние. -1 — треть экрана.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>Seconds that the camera lags behind the hero</source>
        <translation>На сколько секунд камера отстаёт от героя</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Упреждение</translation>
    </message>
    <message>
        <source>Pixels that the camera leads the hero by, and looks down in a long fall</source>
        <translation>На сколько пикселей камера опережает героя и заглядывает вниз при долгом падении</translation>
    </message>
    <message>
        <source>Snap to platforms</source>
        <translation>По платформам</translation>
    </message>
    <message>
        <source>A jump moves nothing; landing higher centres the camera again</source>
        <translation>Прыжок не двигает камеру; приземление выше снова центрирует её</translation>
    </message>
    <message>
        <source>Edge scrolling</source>
        <translation>Прокрутка у края</translation>
    </message>
    <message>
        <source>The free camera moves when the pointer nears the view&apos;s edge</source>
        <translation>Свободная камера движется, когда указатель у края экрана</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>По пикселям</translation>
    </message>
    <message>
        <source>Rounds the camera and the hero to the game&apos;s pixels</source>
        <translation>Округляет положение камеры и героя до пикселей игры</translation>
    </message>
    <message>
        <source>The camera while the hero is in this zone; by default the level&apos;s</source>
        <translation>Камера, пока герой в этой зоне; по умолчанию — как в уровне</translation>
    </message>
    <message>
        <source>The camera rests until the hero comes this near to the view&apos;s edge. Enter -1 for the level&apos;s.</source>
        <translation>Камера стоит, пока герой не подойдёт к краю экрана на это расстояние. -1 — как в уровне.</translation>
    </message>
    <message>
        <source>The camera stops at the zone&apos;s edges</source>
        <translation>Камера останавливается у краёв зоны</translation>
    </message>
    <message>
        <source>Blend time</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>Seconds that the camera takes to enter or leave the zone</source>
        <translation>За сколько секунд камера входит в зону или выходит из неё</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>A walker runs and jumps, a flyer follows the pointer, a bouncer plays by itself</source>
        <translation>Бегун бегает и прыгает, летун следует за указателем, мяч скачет сам</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Pixels per second. Enter 0 for 8 tiles.</source>
        <translation>Пикселей в секунду. 0 — это 8 тайлов.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Высота прыжка</translation>
    </message>
    <message>
        <source>Pixels. Enter 0 for three and a half tiles.</source>
        <translation>В пикселях. 0 — это три с половиной тайла.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Гравитация</translation>
    </message>
    <message>
        <source>Pixels per second squared. Enter 0 for 56 tiles.</source>
        <translation>Пикселей в секунду в квадрате. 0 — это 56 тайлов.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Время койота</translation>
    </message>
    <message>
        <source>Seconds after leaving a ledge in which a jump still works</source>
        <translation>Сколько секунд после схода с уступа ещё можно прыгнуть</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Буфер прыжка</translation>
    </message>
    <message>
        <source>Seconds before landing in which a jump is remembered</source>
        <translation>За сколько секунд до приземления запоминается нажатие прыжка</translation>
    </message>
    <message>
        <source>Variable jump</source>
        <translation>Гибкий прыжок</translation>
    </message>
    <message>
        <source>Letting go of the key cuts the jump short</source>
        <translation>Если отпустить клавишу, прыжок прервётся</translation>
    </message>
    <message>
        <source>Idle tile</source>
        <translation>Тайл покоя</translation>
    </message>
    <message>
        <source>A tile&apos;s id in the hero&apos;s tileset. Leave it empty for the tile of class “idle”.</source>
        <translation>ID тайла в тайлсете героя. Пусто — тайл класса «idle».</translation>
    </message>
    <message>
        <source>Run tile</source>
        <translation>Тайл бега</translation>
    </message>
    <message>
        <source>A tile&apos;s id in the hero&apos;s tileset. Leave it empty for the tile of class “run”.</source>
        <translation>ID тайла в тайлсете героя. Пусто — тайл класса «run».</translation>
    </message>
    <message>
        <source>Jump tile</source>
        <translation>Тайл прыжка</translation>
    </message>
    <message>
        <source>A tile&apos;s id in the hero&apos;s tileset. Leave it empty for the tile of class “jump”.</source>
        <translation>ID тайла в тайлсете героя. Пусто — тайл класса «jump».</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Односторонний</translation>
    </message>
    <message>
        <source>The hero stands on it, and passes through from below and from the sides</source>
        <translation>Герой стоит на нём, но проходит насквозь снизу и с боков</translation>
    </message>
    <message>
        <source>On the surface</source>
        <translation>На поверхности</translation>
    </message>
    <message>
        <source>Mid-corridor</source>
        <translation>Посреди коридора</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>0 scatters none, 1 puts one in every slot</source>
        <translation>0 — ни одного, 1 — по одному на каждом отрезке</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>The width of a slot in pixels</source>
        <translation>Ширина отрезка в пикселях</translation>
    </message>
    <message>
        <source>Clear start</source>
        <translation>Пустой старт</translation>
    </message>
    <message>
        <source>Pixels from the level&apos;s start that stay free</source>
        <translation>Сколько пикселей от начала уровня остаются пустыми</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Without a corridor, all lie on the surface</source>
        <translation>Без коридора всё лежит на поверхности</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>Pixels away from the surface. Only decorations can sink below 0.</source>
        <translation>Расстояние от поверхности в пикселях. Ниже 0 опускаются только декорации.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Тайл</translation>
    </message>
    <message>
        <source>The tile&apos;s id in the tileset</source>
        <translation>ID тайла в тайлсете</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>How many tiles, from that one on, to pick among</source>
        <translation>Из скольких тайлов выбирать, начиная с этого</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Потолок</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Ломаная</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Плавная</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>The same seed always gives the same land</source>
        <translation>Одно и то же зерно всегда даёт один и тот же рельеф</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>A floor is filled below its surface, a ceiling above</source>
        <translation>Пол заполняется ниже поверхности, потолок — выше</translation>
    </message>
    <message>
        <source>New each run</source>
        <translation>Всегда новое</translation>
    </message>
    <message>
        <source>Draws a new seed for each run, in play and in exports</source>
        <translation>Выбирает новое зерно для каждого забега, в игре и в экспорте</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>How the vertices are joined</source>
        <translation>Как соединяются вершины</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Pixels from one vertex to the next</source>
        <translation>Пикселей от одной вершины до следующей</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>The surface&apos;s y stays between these. Drag their handles in the scene.</source>
        <translation>Координата y поверхности остаётся в этих пределах. Их маркеры можно тянуть на сцене.</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>От</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Октавы</translation>
    </message>
    <message>
        <source>Each one adds detail at half the step of the one before</source>
        <translation>Каждая добавляет детали с шагом вдвое меньше предыдущей</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Неровность</translation>
    </message>
    <message>
        <source>An octave&apos;s height, as a share of the one before</source>
        <translation>Высота октавы как доля высоты предыдущей</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Сужение</translation>
    </message>
    <message>
        <source>The share of the range that is lost with distance, as the wall closes in</source>
        <translation>Доля диапазона, которая теряется с расстоянием, пока стена надвигается</translation>
    </message>
    <message>
        <source>Ramp length</source>
        <translation>Длина сужения</translation>
    </message>
    <message>
        <source>The x at which the ramp is complete</source>
        <translation>Координата x, где сужение заканчивается</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Мин. просвет</translation>
    </message>
    <message>
        <source>The corridor is nowhere lower than this many pixels</source>
        <translation>Высота коридора нигде не меньше этого числа пикселей</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заполнение</translation>
    </message>
    <message>
        <source>The colour stands in for a picture or a terrain set that is missing</source>
        <translation>Цвет заменяет пропавшее изображение или набор местностей</translation>
    </message>
    <message>
        <source>The wall&apos;s colour, or the gradient&apos;s at the peaks</source>
        <translation>Цвет стены или цвет градиента на вершинах</translation>
    </message>
    <message>
        <source>Deep colour</source>
        <translation>Цвет в глубине</translation>
    </message>
    <message>
        <source>The gradient&apos;s colour deep in the wall</source>
        <translation>Цвет градиента в глубине стены</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Pixels from the peaks to the deep colour</source>
        <translation>Пикселей от вершин до цвета в глубине</translation>
    </message>
    <message>
        <source>Edge line</source>
        <translation>Кромка</translation>
    </message>
    <message>
        <source>The colour of a line along the surface</source>
        <translation>Цвет линии вдоль поверхности</translation>
    </message>
    <message>
        <source>Edge width</source>
        <translation>Ширина кромки</translation>
    </message>
    <message>
        <source>Pixels, all inside the wall</source>
        <translation>В пикселях, целиком внутри стены</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Сверху слева</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Сверху справа</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Снизу слева</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Снизу справа</translation>
    </message>
    <message>
        <source>Its own size</source>
        <translation>Собственный</translation>
    </message>
    <message>
        <source>The cell&apos;s size</source>
        <translation>По ячейке</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Растянуть</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>Сохранять пропорции</translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation>Якорь объекта</translation>
    </message>
    <message>
        <source>The point of a tile object that its position names</source>
        <translation>Точка объекта-тайла, которую задаёт его позиция</translation>
    </message>
    <message>
        <source>Draw at</source>
        <translation>Размер тайла</translation>
    </message>
    <message>
        <source>How large a tile is drawn on a tile layer</source>
        <translation>В каком размере тайл рисуется на слое тайлов</translation>
    </message>
    <message>
        <source>How a tile fills a cell or an object of another shape</source>
        <translation>Как тайл заполняет ячейку или объект другой формы</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Вероятность</translation>
    </message>
    <message>
        <source>How often random mode and the terrain brush choose it, against the others</source>
        <translation>Как часто случайный режим и кисть местности выбирают его по сравнению с другими</translation>
    </message>
    <message>
        <source>Duration (ms)</source>
        <translation>Время (мс)</translation>
    </message>
    <message>
        <source>Of the selected frames, or of all if none is selected</source>
        <translation>Длительность выделенных кадров, а если их нет — всех</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Pixels that every tile is drawn to the right and down</source>
        <translation>На сколько пикселей вправо и вниз сдвигается каждый тайл</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражать</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворачивать</translation>
    </message>
    <message>
        <source>Only if needed</source>
        <translation>По необходимости</translation>
    </message>
    <message>
        <source>Tiles that fit as they are come first</source>
        <translation>Сначала берутся тайлы, которые подходят как есть</translation>
    </message>
</context>
<context>
    <name>FieldEditor</name>
    <message>
        <source>mixed</source>
        <translation>разные</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (авто)</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>Без цвета</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Выбор файла</translation>
    </message>
    <message>
        <source>Choose one of the project&apos;s classes</source>
        <translation>Выбрать один из классов проекта</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (неизвестно)</translation>
    </message>
</context>
<context>
    <name>FieldForm</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>изменение поля «%1»</translation>
    </message>
    <message>
        <source>For Your Game</source>
        <translation>Для вашей игры</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>О&amp;ткрыть пример</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>Сохранить &amp;всё</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Созд&amp;ать</translation>
    </message>
    <message>
        <source>&amp;Empty Level…</source>
        <translation>&amp;Пустой уровень…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие %1…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>Не удалось открыть %1.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>The level could not be made.</source>
        <translation>Не удалось создать уровень.</translation>
    </message>
    <message>
        <source>Open Levels</source>
        <translation>Открытие уровней</translation>
    </message>
    <message>
        <source>Levels (*.tmx *.tmj *.json *.ldtk *.js *.csv);;All files (*)</source>
        <translation>Уровни (*.tmx *.tmj *.json *.ldtk *.js *.csv);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Не сохранять</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
</context>
<context>
    <name>Haze</name>
    <message>
        <source>Haze</source>
        <translation>Дымка</translation>
    </message>
    <message>
        <source>&amp;Strength</source>
        <translation>&amp;Сила</translation>
    </message>
    <message>
        <source>Strength in percent</source>
        <translation>Сила в процентах</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Цвет</translation>
    </message>
</context>
<context>
    <name>HazeDialog</name>
    <message>
        <source>Haze</source>
        <translation>дымку</translation>
    </message>
    <message>
        <source>Nothing to haze: no unlocked layer behind the playfield is slower than 1.</source>
        <translation>Дымку не на что наложить: за игровым планом нет незаблокированных слоёв медленнее 1.</translation>
    </message>
    <message>
        <source>Adds a see-through Haze layer in front of each backdrop. 0% takes them away.</source>
        <translation>Добавляет перед каждым фоном полупрозрачный слой «Дымка». 0% убирает их.</translation>
    </message>
</context>
<context>
    <name>ImageExportDialog</name>
    <message>
        <source>Export Image</source>
        <translation>Экспорт изображения</translation>
    </message>
    <message>
        <source>The game view, %1 × %2</source>
        <translation>Экран игры, %1 × %2</translation>
    </message>
    <message>
        <source>The whole level, without parallax</source>
        <translation>Весь уровень, без параллакса</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Область</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Масштаб</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспортировать…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Изображения PNG (*.png)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>The image was not exported.</source>
        <translation>Изображение не экспортировано.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
</context>
<context>
    <name>ImportArrays</name>
    <message>
        <source>Import Arrays</source>
        <translation>Импорт массивов</translation>
    </message>
    <message>
        <source>Tiles from</source>
        <translation>Источник тайлов</translation>
    </message>
    <message>
        <source>Choose a Sheet…</source>
        <translation>Выбрать атлас…</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Размер тайла</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина тайла</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота тайла</translation>
    </message>
    <message>
        <source>0 means empty, tiles count from 1</source>
        <translation>0 — пусто, тайлы нумеруются с 1</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Importing %1…</source>
        <translation>Импорт %1…</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>Не удалось импортировать %1.</translation>
    </message>
    <message>
        <source>Import from LDtk</source>
        <translation>Импорт из LDtk</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Уровень:</translation>
    </message>
    <message>
        <source>Not everything could be carried over:</source>
        <translation>Перенести удалось не всё:</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>Paste Arrays</source>
        <translation>вставку массивов</translation>
    </message>
    <message>
        <source>Arrays, tiles counted from 0 (*.js)</source>
        <translation>Массивы, тайлы с 0 (*.js)</translation>
    </message>
    <message>
        <source>Arrays, 0 empty and tiles counted from 1 (*.js)</source>
        <translation>Массивы, 0 — пусто, тайлы с 1 (*.js)</translation>
    </message>
    <message>
        <source>Export Arrays</source>
        <translation>Экспорт массивов</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>The arrays were not exported.</source>
        <translation>Массивы не экспортированы.</translation>
    </message>
    <message>
        <source>Exported. Arrays cannot hold everything:</source>
        <translation>Экспорт завершён. Массивы вмещают не всё:</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture</source>
        <translation>файл не читается как изображение</translation>
    </message>
    <message>
        <source>Loading pictures…</source>
        <translation>Загрузка изображений…</translation>
    </message>
    <message>
        <source>No picture was added.</source>
        <translation>Ни одно изображение не добавлено.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>To &amp;Top of Screen</source>
        <translation>К &amp;верху экрана</translation>
    </message>
    <message>
        <source>To &amp;Bottom of Screen</source>
        <translation>&amp;К низу экрана</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Tiles outside the new size were removed. Undo brings them back.</source>
        <translation>Тайлы за новыми границами удалены. Отмена вернёт их.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
</context>
<context>
    <name>KeyPointer</name>
    <message>
        <source>Keyboard Pointer</source>
        <translation>Указатель с клавиатуры</translation>
    </message>
    <message>
        <source>Pointer &amp;Left</source>
        <translation>Указатель в&amp;лево</translation>
    </message>
    <message>
        <source>Pointer &amp;Right</source>
        <translation>Указатель в&amp;право</translation>
    </message>
    <message>
        <source>Pointer &amp;Up</source>
        <translation>Указатель &amp;вверх</translation>
    </message>
    <message>
        <source>Pointer &amp;Down</source>
        <translation>Указатель в&amp;низ</translation>
    </message>
    <message>
        <source>&amp;Click</source>
        <translation>&amp;Щёлкнуть</translation>
    </message>
    <message>
        <source>&amp;Start or End a Drag</source>
        <translation>Начать &amp;или закончить перетаскивание</translation>
    </message>
    <message>
        <source>Ri&amp;ght-click</source>
        <translation>Щёлкнуть правой &amp;кнопкой</translation>
    </message>
</context>
<context>
    <name>Keymap</name>
    <message>
        <source>%1 opens the menu “%2”.</source>
        <translation>%1 открывает меню «%2».</translation>
    </message>
    <message>
        <source>%1 is needed for moving around the scene and the window.</source>
        <translation>%1 используется для перемещения по сцене и окну.</translation>
    </message>
</context>
<context>
    <name>LayerForm</name>
    <message>
        <source>Top</source>
        <translation>Верх</translation>
    </message>
    <message>
        <source>Put the layer at the top of the screen</source>
        <translation>Прижать слой к верху экрана</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Низ</translation>
    </message>
    <message>
        <source>Put the layer at the bottom of the screen</source>
        <translation>Прижать слой к низу экрана</translation>
    </message>
    <message>
        <source>Align to Screen</source>
        <translation>выравнивание по экрану</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n слой</numerusform>
            <numerusform>%n слоя</numerusform>
            <numerusform>%n слоёв</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a layer to tune it</source>
        <translation>Выделите слой, чтобы настроить его</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (заблокирован)</translation>
    </message>
</context>
<context>
    <name>LayerHand</name>
    <message>
        <source>Select a layer that is neither locked nor hidden to move it.</source>
        <translation>Выделите слой, который не заблокирован и не скрыт, чтобы двигать его.</translation>
    </message>
    <message>
        <source>Move Layers</source>
        <translation>перемещение слоёв</translation>
    </message>
    <message>
        <source>Position %1, %2</source>
        <translation>Позиция %1, %2</translation>
    </message>
</context>
<context>
    <name>LayerModel</name>
    <message>
        <source>Move Layers</source>
        <translation>перемещение слоёв</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>переименование слоя</translation>
    </message>
    <message>
        <source>Speed %1 across and %2 down, with its groups&apos;</source>
        <translation>Скорость с учётом групп: %1 по горизонтали, %2 по вертикали</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Зациклен</translation>
    </message>
    <message>
        <source>Shown. Click to hide, Shift+click to solo.</source>
        <translation>Виден. Щелчок — скрыть, Shift+щелчок — показать только его.</translation>
    </message>
    <message>
        <source>Hidden. Click to show.</source>
        <translation>Скрыт. Щёлкните, чтобы показать.</translation>
    </message>
    <message>
        <source>Locked. Click to unlock.</source>
        <translation>Заблокирован. Щёлкните, чтобы разблокировать.</translation>
    </message>
    <message>
        <source>Click to lock.</source>
        <translation>Щёлкните, чтобы заблокировать.</translation>
    </message>
</context>
<context>
    <name>LayerPanel</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>&amp;Backdrops from Pictures…</source>
        <translation>&amp;Фоны из изображений…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Tile Layer</source>
        <translation>Слой &amp;тайлов</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>&amp;Object Layer</source>
        <translation>Слой &amp;объектов</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Группа</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Ду&amp;блировать</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Group Selected</source>
        <translation>&amp;Сгруппировать</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Пере&amp;именовать</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>&amp;Поднять</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Up</source>
        <translation>Ctrl+Shift+Up</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>&amp;Опустить</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Down</source>
        <translation>Ctrl+Shift+Down</translation>
    </message>
    <message>
        <source>Show or &amp;Hide</source>
        <translation>Пок&amp;азать или скрыть</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>&amp;Только выделенные</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock</source>
        <translation>&amp;Заблокировать или разблокировать</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>добавление слоя</translation>
    </message>
    <message>
        <source>Duplicate Layers</source>
        <translation>дублирование слоёв</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to delete it.</source>
        <translation>Слой «%1» заблокирован. Разблокируйте его, чтобы удалить.</translation>
    </message>
    <message>
        <source>Delete Layers</source>
        <translation>удаление слоёв</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>группировку слоёв</translation>
    </message>
    <message>
        <source>Raise Layers</source>
        <translation>подъём слоёв</translation>
    </message>
    <message>
        <source>Lower Layers</source>
        <translation>опускание слоёв</translation>
    </message>
    <message>
        <source>Lock Layers</source>
        <translation>блокировку слоёв</translation>
    </message>
    <message>
        <source>Unlock Layers</source>
        <translation>разблокировку слоёв</translation>
    </message>
    <message>
        <source>Show Layers</source>
        <translation>показ слоёв</translation>
    </message>
    <message>
        <source>Hide Layers</source>
        <translation>скрытие слоёв</translation>
    </message>
</context>
<context>
    <name>LayerTreeView</name>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Drop pictures here to add backdrops.</source>
        <translation>Перетащите сюда изображения, чтобы добавить фоны.</translation>
    </message>
</context>
<context>
    <name>LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Открытые уровни</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Предыдущий уровень</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Not reopened, since moved or deleted: %1</source>
        <translation>Не открыты снова, так как перемещены или удалены: %1</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>С&amp;лой</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>И&amp;нструменты</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Объект</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель команд</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Тайлсеты</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Местности</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Every new level and sample can be played at once with F5. You can also drop levels and pictures here.</source>
        <translation>В любой новый уровень или пример можно сразу сыграть, нажав F5. Сюда можно перетаскивать уровни и изображения.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Не выполнено: %1.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>%1 was changed by another program and has been reloaded. Undo goes back.</source>
        <translation>Файл %1 изменён другой программой и перезагружен. Отмена вернёт прежнюю версию.</translation>
    </message>
    <message>
        <source>Save soon: no recovery copy could be written. %1</source>
        <translation>Сохраните работу поскорее: не удалось записать копию для восстановления. %1</translation>
    </message>
    <message>
        <source>Add Backdrops</source>
        <translation>Добавление фонов</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Восстановить &amp;несохранённое…</translation>
    </message>
    <message>
        <source>No crash has left any unsaved work.</source>
        <translation>Несохранённой работы после сбоев нет.</translation>
    </message>
    <message>
        <source>Gri&amp;d</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>High&amp;light Selected Layers</source>
        <translation>Подсв&amp;ечивать выделенные слои</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>Мини-&amp;карта</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>На&amp;чальная страница</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Diorama</source>
        <translation>&amp;О программе Diorama</translation>
    </message>
    <message>
        <source>Diorama %1</source>
        <translation>Diorama %1</translation>
    </message>
    <message>
        <source>An editor for side-scrolling levels that shows what the player will see.
Free under the MIT licence.</source>
        <translation>Редактор уровней для сайд-скроллеров, который показывает то, что увидит игрок.
Распространяется свободно по лицензии MIT.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>О &amp;Qt</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>The arrows go by half a screen, Home and End to the ends of the level.</source>
        <translation>Стрелки сдвигают на пол-экрана, Home и End — к краям уровня.</translation>
    </message>
    <message>
        <source>Click or drag to go there</source>
        <translation>Щёлкните или перетащите, чтобы перейти</translation>
    </message>
</context>
<context>
    <name>MissingBar</name>
    <message>
        <source>&amp;Locate Missing File…</source>
        <translation>Найти пропавший &amp;файл…</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Найти…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) missing or unreadable: %1</source>
        <translation>
            <numerusform>%n файл не найден или не читается: %1</numerusform>
            <numerusform>%n файла не найдены или не читаются: %1</numerusform>
            <numerusform>%n файлов не найдены или не читаются: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Поиск файла %1</translation>
    </message>
    <message>
        <source>%1 cannot stand in for %2.</source>
        <translation>%1 не может заменить %2.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>It cannot be read as a picture.</source>
        <translation>Файл не читается как изображение.</translation>
    </message>
    <message>
        <source>Locate Files</source>
        <translation>поиск файлов</translation>
    </message>
</context>
<context>
    <name>NewLevel</name>
    <message>
        <source>New Level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>Level size</source>
        <translation>Размер уровня</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source> tiles</source>
        <translation> тайл.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Размер тайла</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина тайла</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота тайла</translation>
    </message>
    <message>
        <source>Game view</source>
        <translation>Экран игры</translation>
    </message>
    <message>
        <source>View width</source>
        <translation>Ширина экрана</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>Высота экрана</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Ортогональная</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Изометрическая</translation>
    </message>
    <message>
        <source>Isometric, staggered</source>
        <translation>Изометрическая со сдвигом</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Шестиугольная</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Бесконечный</translation>
    </message>
    <message>
        <source>The level grows wherever you paint</source>
        <translation>Уровень растёт там, где вы рисуете</translation>
    </message>
</context>
<context>
    <name>NewTileset</name>
    <message>
        <source>New Tileset</source>
        <translation>Новый тайлсет</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина тайла</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота тайла</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Keep it in a file of its own, for other levels to share</source>
        <translation>Хранить в отдельном файле, общем с другими уровнями</translation>
    </message>
</context>
<context>
    <name>NodeHand</name>
    <message>
        <source>Move Nodes</source>
        <translation>перемещение узлов</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>добавление узла</translation>
    </message>
    <message>
        <source>A polygon needs three nodes, and a line two.</source>
        <translation>Многоугольнику нужно три узла, а линии — два.</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>удаление узлов</translation>
    </message>
</context>
<context>
    <name>Object</name>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Капсула</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Тайл</translation>
    </message>
</context>
<context>
    <name>ObjectActions</name>
    <message>
        <source>Drag to draw it. Shift makes its sides equal. Ctrl snaps to the grid.</source>
        <translation>Тяните, чтобы нарисовать. Shift уравнивает стороны. Ctrl привязывает к сетке.</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>&amp;Выделение объектов</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Drag objects or their handles. Shift adds to the selection. Ctrl snaps to the grid.</source>
        <translation>Тяните объекты или их маркеры. Shift добавляет к выделению. Ctrl привязывает к сетке.</translation>
    </message>
    <message>
        <source>Edit N&amp;odes</source>
        <translation>Правка &amp;узлов</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Drag a polygon&apos;s nodes. Drag a midpoint to add one; right-click a node to remove it.</source>
        <translation>Тяните узлы многоугольника. Потяните середину стороны, чтобы добавить узел; правый щелчок удаляет узел.</translation>
    </message>
    <message>
        <source>&amp;Tile Object</source>
        <translation>О&amp;бъект-тайл</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Click to place the picked tile as an object.</source>
        <translation>Щёлкните, чтобы поставить выбранный тайл как объект.</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>П&amp;рямоугольник</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>&amp;Ellipse</source>
        <translation>&amp;Эллипс</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>&amp;Polygon or Line</source>
        <translation>&amp;Многоугольник или линия</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Click each node. Click the first to close it; Enter or right-click leaves it open.</source>
        <translation>Щелчок ставит узел, щелчок по первому замыкает контур. Enter или правая кнопка — не замыкать.</translation>
    </message>
    <message>
        <source>Po&amp;int</source>
        <translation>Т&amp;очка</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Click to place a point.</source>
        <translation>Щёлкните, чтобы поставить точку.</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>&amp;Текст</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Click, or drag a box, and type.</source>
        <translation>Щёлкните или растяните рамку и введите текст.</translation>
    </message>
    <message>
        <source>Duplicate Ob&amp;jects</source>
        <translation>Дуб&amp;лировать объекты</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Порядок</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>На &amp;передний план</translation>
    </message>
    <message>
        <source>&amp;Raise Objects</source>
        <translation>Поднять &amp;объекты</translation>
    </message>
    <message>
        <source>&amp;Lower Objects</source>
        <translation>Оп&amp;устить объекты</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>&amp;На задний план</translation>
    </message>
    <message>
        <source>Move to &amp;Layer</source>
        <translation>Перенести &amp;на слой</translation>
    </message>
    <message>
        <source>Convert to Poly&amp;gon</source>
        <translation>Пр&amp;еобразовать в многоугольник</translation>
    </message>
    <message>
        <source>Open or Close Pol&amp;ygon</source>
        <translation>&amp;Замкнуть или разомкнуть</translation>
    </message>
    <message>
        <source>Reset to Te&amp;mplate</source>
        <translation>&amp;Сбросить к шаблону</translation>
    </message>
    <message>
        <source>Detac&amp;h from Template</source>
        <translation>Отвязать от &amp;шаблона</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>С&amp;двинуть</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>перемещение объектов</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>В&amp;лево</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>В&amp;право</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Вверх</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>В&amp;низ</translation>
    </message>
    <message>
        <source>A Tile Left</source>
        <translation>На тайл влево</translation>
    </message>
    <message>
        <source>A Tile Right</source>
        <translation>На тайл вправо</translation>
    </message>
    <message>
        <source>A Tile Up</source>
        <translation>На тайл вверх</translation>
    </message>
    <message>
        <source>A Tile Down</source>
        <translation>На тайл вниз</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Прив&amp;язка</translation>
    </message>
    <message>
        <source>&amp;Freely</source>
        <translation>&amp;Без привязки</translation>
    </message>
    <message>
        <source>To &amp;Pixels</source>
        <translation>К &amp;пикселям</translation>
    </message>
    <message>
        <source>To &amp;Quarter Tiles</source>
        <translation>К &amp;четвертям тайла</translation>
    </message>
    <message>
        <source>To the &amp;Grid</source>
        <translation>К &amp;сетке</translation>
    </message>
    <message>
        <source>Move Objects to Layer</source>
        <translation>перенос объектов на слой</translation>
    </message>
</context>
<context>
    <name>ObjectForm</name>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Select an object to edit it</source>
        <translation>Выделите объект, чтобы изменить его</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n объект</numerusform>
            <numerusform>%n объекта</numerusform>
            <numerusform>%n объектов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, из %2</translation>
    </message>
</context>
<context>
    <name>ObjectListView</name>
    <message>
        <source>Show Object</source>
        <translation>показ объекта</translation>
    </message>
    <message>
        <source>Hide Object</source>
        <translation>скрытие объекта</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Select an object layer to list its objects here, or draw one with an object tool.</source>
        <translation>Выделите слой объектов, чтобы увидеть здесь его объекты, или нарисуйте объект инструментом.</translation>
    </message>
</context>
<context>
    <name>OpenLevel</name>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>перезагрузку</translation>
    </message>
    <message>
        <source>Follow Resized Sheets</source>
        <translation>подгонку под новые атласы</translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>Pack into a Folder</source>
        <translation>Упаковка в папку</translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation>Упаковка %1…</translation>
    </message>
    <message>
        <source>%1 could not be packed.</source>
        <translation>Не удалось упаковать %1.</translation>
    </message>
    <message>
        <source>Replace what the folder holds under the same name?</source>
        <translation>Заменить то, что лежит в папке под тем же именем?</translation>
    </message>
    <message>
        <source>Packed as %1.</source>
        <translation>Упаковано как %1.</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Пропущено:</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Следующая панель</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>&amp;Предыдущая панель</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F6</source>
        <translation>Ctrl+Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Сбросить &amp;расположение</translation>
    </message>
    <message>
        <source>Hide Panels</source>
        <translation>Скрыть панели</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Shift+F4</translation>
    </message>
</context>
<context>
    <name>PlaceHand</name>
    <message>
        <source>Add Object</source>
        <translation>добавление объекта</translation>
    </message>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>Этот слой заблокирован или скрыт.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets panel.</source>
        <translation>Выберите тайл на панели «Тайлсеты».</translation>
    </message>
    <message>
        <source>Choose a template with Object &gt; Place Template.</source>
        <translation>Выберите шаблон: «Объект &gt; Разместить шаблон».</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>И&amp;грать отсюда</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Остановить</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Остановить (Esc)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>&amp;Шаг</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Slow &amp;Motion</source>
        <translation>&amp;Замедление</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Show &amp;Dead Zone</source>
        <translation>Показывать &amp;мёртвую зону</translation>
    </message>
    <message>
        <source>Show &amp;Bounds and Zones</source>
        <translation>Пок&amp;азывать границы и зоны</translation>
    </message>
    <message>
        <source>Show &amp;Collision</source>
        <translation>Показывать &amp;коллизии</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Show T&amp;rail</source>
        <translation>Показывать &amp;след</translation>
    </message>
    <message>
        <source>Show &amp;Jump Arc</source>
        <translation>Показывать &amp;дугу прыжка</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>&amp;Add Hero</source>
        <translation>До&amp;бавить героя</translation>
    </message>
    <message>
        <source>Add Hero</source>
        <translation>добавление героя</translation>
    </message>
    <message>
        <source>Add Camera &amp;Zone</source>
        <translation>Доба&amp;вить зону камеры</translation>
    </message>
    <message>
        <source>Add Camera Zone</source>
        <translation>добавление зоны камеры</translation>
    </message>
    <message>
        <source>Use Selected &amp;Objects As</source>
        <translation>&amp;Роль выделенных объектов</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>изменение класса</translation>
    </message>
    <message>
        <source>&amp;Hero</source>
        <translation>&amp;Герой</translation>
    </message>
    <message>
        <source>&amp;Coin</source>
        <translation>&amp;Монета</translation>
    </message>
    <message>
        <source>Ha&amp;zard</source>
        <translation>&amp;Ловушка</translation>
    </message>
    <message>
        <source>&amp;One-way Platform</source>
        <translation>&amp;Односторонняя платформа</translation>
    </message>
    <message>
        <source>C&amp;amera Zone</source>
        <translation>&amp;Зона камеры</translation>
    </message>
    <message>
        <source>No layer is marked Solid, so “%1” is used.</source>
        <translation>Ни один слой не отмечен как твёрдый, поэтому взят «%1».</translation>
    </message>
    <message>
        <source>There is nothing to stand on: select the ground&apos;s layer and tick Solid.</source>
        <translation>Стоять не на чем: выделите слой земли и отметьте «Твёрдый».</translation>
    </message>
    <message>
        <source>Only orthogonal levels have a hero. The arrows move the camera.</source>
        <translation>Герой есть только в ортогональных уровнях. Стрелки двигают камеру.</translation>
    </message>
    <message>
        <source>The arrows move the camera.</source>
        <translation>Стрелки двигают камеру.</translation>
    </message>
    <message>
        <source>Shift+F5 puts a walker at the pointer.</source>
        <translation>Shift+F5 ставит бегуна под указатель.</translation>
    </message>
    <message>
        <source>WASD steers the ball, and the arrows push the camera.</source>
        <translation>WASD управляет мячом, стрелки толкают камеру.</translation>
    </message>
    <message>
        <source>Steer with the pointer or the keys.</source>
        <translation>Управляйте указателем или клавишами.</translation>
    </message>
    <message>
        <source>A and D run, Space jumps, and the arrows move the camera.</source>
        <translation>A и D — бег, пробел — прыжок, стрелки двигают камеру.</translation>
    </message>
    <message>
        <source>The arrows or A and D run, and Space jumps.</source>
        <translation>Стрелки или A и D — бег, пробел — прыжок.</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc — стоп.</translation>
    </message>
</context>
<context>
    <name>PlayForm</name>
    <message>
        <source>Hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>Camera Zone</source>
        <translation>Зона камеры</translation>
    </message>
</context>
<context>
    <name>PlayGuides</name>
    <message>
        <source>Change Dead Zone</source>
        <translation>изменение мёртвой зоны</translation>
    </message>
    <message>
        <source>Paused at %L1 s</source>
        <translation>Пауза на %L1 с</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n монета</numerusform>
            <numerusform>%n монеты</numerusform>
            <numerusform>%n монет</numerusform>
        </translation>
    </message>
    <message>
        <source>Last run: %1 · %2</source>
        <translation>Прошлый забег: %1 · %2</translation>
    </message>
    <message>
        <source>Best: %1 · %2</source>
        <translation>Рекорд: %1 · %2</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>Сочетания &amp;клавиш</translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>The language changes when Diorama is next started.</source>
        <translation>Язык сменится при следующем запуске Diorama.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Нас&amp;тройки…</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>Па&amp;литра команд…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Со&amp;четания клавиш…</translation>
    </message>
</context>
<context>
    <name>PresetWords</name>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Горы</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Облака</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Платформер</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Раннер</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Летун</translation>
    </message>
    <message>
        <source>Tiles to paint, and a camera that follows</source>
        <translation>Тайлы для рисования и следящая камера</translation>
    </message>
    <message>
        <source>Endless hills that scroll by themselves</source>
        <translation>Бесконечные холмы с автопрокруткой</translation>
    </message>
    <message>
        <source>An endless corridor to steer through</source>
        <translation>Полёт по бесконечному коридору</translation>
    </message>
</context>
<context>
    <name>ProblemFixes</name>
    <message>
        <source>Choose a Folder for the Copy</source>
        <translation>Выбор папки для копии</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Запись…</translation>
    </message>
    <message>
        <source>The copy was not written.</source>
        <translation>Копия не записана.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>The level could not be checked.</source>
        <translation>Не удалось проверить уровень.</translation>
    </message>
</context>
<context>
    <name>ProblemWatcher</name>
    <message>
        <source>There is not enough memory to check the level.</source>
        <translation>Недостаточно памяти для проверки уровня.</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Следующая проблема</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>&amp;Предыдущая проблема</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>&amp;Исправить проблему</translation>
    </message>
    <message>
        <source>No problems found. Gaps and seams that a player would see are listed here as you edit.</source>
        <translation>Проблем не найдено. Просветы и швы, которые увидел бы игрок, появляются здесь по ходу работы.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Проблемы (%1)</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Правило: %1</translation>
    </message>
</context>
<context>
    <name>ProjectList</name>
    <message>
        <source>cannot be read</source>
        <translation>не читается</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
</context>
<context>
    <name>ProjectPanel</name>
    <message>
        <source>Pro&amp;ject</source>
        <translation>&amp;Проект</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Создать проект…</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Открыть проект…</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Добавить папку…</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Создать проект…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Открыть проект…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Закрыть проект</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Добавить папку…</translation>
    </message>
    <message>
        <source>&amp;Remove Folder</source>
        <translation>&amp;Убрать папку</translation>
    </message>
    <message>
        <source>Re&amp;fresh Levels</source>
        <translation>О&amp;бновить список уровней</translation>
    </message>
    <message>
        <source>Pac&amp;k…</source>
        <translation>&amp;Упаковать…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Project commands</source>
        <translation>Команды проекта</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>Не удалось открыть %1.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открытие %1…</translation>
    </message>
    <message>
        <source>Make a Project of a Folder</source>
        <translation>Создание проекта из папки</translation>
    </message>
    <message>
        <source>%1 could not be made.</source>
        <translation>Не удалось создать %1.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Открытие проекта</translation>
    </message>
    <message>
        <source>Tiled projects (*.%1)</source>
        <translation>Проекты Tiled (*.%1)</translation>
    </message>
    <message>
        <source>Add a Folder to the Project</source>
        <translation>Добавление папки в проект</translation>
    </message>
    <message>
        <source>%1 could not be changed.</source>
        <translation>Не удалось изменить %1.</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Не найдено: %1</translation>
    </message>
    <message>
        <source>The folders hold too many files to look at them all.</source>
        <translation>В папках слишком много файлов, чтобы просмотреть все.</translation>
    </message>
    <message>
        <source>Find a level in %1</source>
        <translation>Найти уровень в %1</translation>
    </message>
    <message>
        <source>A project lists your game&apos;s levels here, and brings its enums and classes to the inspector.</source>
        <translation>Проект показывает здесь уровни вашей игры и добавляет в инспектор её перечисления и классы.</translation>
    </message>
    <message>
        <source>Looking for levels…</source>
        <translation>Поиск уровней…</translation>
    </message>
    <message>
        <source>No levels yet. Save one in the project&apos;s folders, or add a folder that has some.</source>
        <translation>Уровней пока нет. Сохраните уровень в папке проекта или добавьте папку с уровнями.</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>Подходящих уровней нет.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>That name has the wrong extension for %1.</source>
        <translation>Расширение в этом имени не подходит для типа «%1».</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
</context>
<context>
    <name>PropertyEditor</name>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Тип</translation>
    </message>
    <message>
        <source>Change Property Type</source>
        <translation>изменение типа свойства</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Переместить &amp;выше</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Переместить &amp;ниже</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Пере&amp;именовать</translation>
    </message>
    <message>
        <source>&amp;Reset to Default</source>
        <translation>&amp;Сбросить к значению по умолчанию</translation>
    </message>
    <message>
        <source>&amp;Reset to Inherited</source>
        <translation>&amp;Сбросить к унаследованному</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>удаление свойства</translation>
    </message>
    <message>
        <source>Properties cannot be nested more than %1 deep.</source>
        <translation>Вложенность свойств не может быть больше %1.</translation>
    </message>
    <message>
        <source>property%1</source>
        <translation>property%1</translation>
    </message>
    <message>
        <source>member%1</source>
        <translation>member%1</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>Добавить свойство</translation>
    </message>
    <message>
        <source>A property needs a name.</source>
        <translation>Свойству нужно имя.</translation>
    </message>
    <message>
        <source>There is a property named “%1” already.</source>
        <translation>Свойство с именем «%1» уже есть.</translation>
    </message>
    <message>
        <source>Diorama keeps a setting of its own under “%1”.</source>
        <translation>Под именем «%1» Diorama хранит собственную настройку.</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>переименование свойства</translation>
    </message>
    <message>
        <source>Move Item</source>
        <translation>перемещение элемента</translation>
    </message>
    <message>
        <source>Change Property</source>
        <translation>изменение свойства</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>без имени</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>Показать ещё</translation>
    </message>
    <message>
        <source>no such object</source>
        <translation>нет такого объекта</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
</context>
<context>
    <name>PropertyRow</name>
    <message>
        <source>Change or remove</source>
        <translation>Изменить или удалить</translation>
    </message>
    <message>
        <source>Show or hide what it holds</source>
        <translation>Показать или скрыть содержимое</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Добавить поле</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Добавить элемент</translation>
    </message>
    <message>
        <source>default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>унаследовано</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n элемент</numerusform>
            <numerusform>%n элемента</numerusform>
            <numerusform>%n элементов</numerusform>
        </translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>разные</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>Имя типа</translation>
    </message>
    <message>
        <source>Text (string)</source>
        <translation>Текст (string)</translation>
    </message>
    <message>
        <source>Whole number (int)</source>
        <translation>Целое число (int)</translation>
    </message>
    <message>
        <source>Number (float)</source>
        <translation>Число (float)</translation>
    </message>
    <message>
        <source>On or off (bool)</source>
        <translation>Да или нет (bool)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Members (class)</source>
        <translation>Поля (class)</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>That is not a number.</source>
        <translation>Это не число.</translation>
    </message>
    <message>
        <source>Enter an object&apos;s id, or 0 for none.</source>
        <translation>Введите ID объекта или 0, если объекта нет.</translation>
    </message>
    <message>
        <source>That is not a whole number that fits in 32 bits.</source>
        <translation>Нужно целое число, умещающееся в 32 бита.</translation>
    </message>
</context>
<context>
    <name>ReachShade</name>
    <message>
        <source>All of this layer can be seen</source>
        <translation>Этот слой можно увидеть целиком</translation>
    </message>
    <message>
        <source>This layer is never seen</source>
        <translation>Этот слой никогда не виден</translation>
    </message>
    <message>
        <source>%L1% of this layer is never seen</source>
        <translation>%L1% этого слоя никогда не видно</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Н&amp;едавние файлы</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Очистить список</translation>
    </message>
</context>
<context>
    <name>Recover</name>
    <message>
        <source>Unsaved Work</source>
        <translation>Несохранённая работа</translation>
    </message>
    <message>
        <source>Diorama did not close properly, and has kept this work. Recovering it changes none of your files until you save.</source>
        <translation>Программа Diorama завершилась некорректно, но эта работа уцелела. Восстановление не изменит ваши файлы, пока вы не сохраните её.</translation>
    </message>
    <message>
        <source>Unsaved levels</source>
        <translation>Несохранённые уровни</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Its file has been saved since.</source>
        <translation>С тех пор его файл был сохранён.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>восстановление</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Чтение несохранённой работы…</translation>
    </message>
    <message>
        <source>The unsaved work could not be read.</source>
        <translation>Не удалось прочитать несохранённую работу.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Не сейчас</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Discard the selected work for good?</source>
        <translation>Удалить выбранную работу навсегда?</translation>
    </message>
</context>
<context>
    <name>ReshapeActions</name>
    <message>
        <source>Not possible: %1.</source>
        <translation>Невозможно: %1.</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Изменить &amp;размер…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>О&amp;брезать по выделению</translation>
    </message>
    <message>
        <source>Crop to C&amp;ontent</source>
        <translation>&amp;Обрезать по содержимому</translation>
    </message>
    <message>
        <source>&amp;Insert Stretch…</source>
        <translation>&amp;Вставить участок…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Delete Stretch…</source>
        <translation>&amp;Удалить участок…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Сверху слева</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Сверху справа</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Посередине</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Снизу слева</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Снизу справа</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>изменение размера уровня</translation>
    </message>
    <message>
        <source>Crop Level</source>
        <translation>обрезку уровня</translation>
    </message>
    <message>
        <source>Insert Stretch</source>
        <translation>Вставка участка</translation>
    </message>
    <message>
        <source>Delete Stretch</source>
        <translation>Удаление участка</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>Ку&amp;да</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Откуда</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>row </source>
        <translation>строка </translation>
    </message>
    <message>
        <source>column </source>
        <translation>столбец </translation>
    </message>
</context>
<context>
    <name>ResizeLevel</name>
    <message>
        <source>Resize Level</source>
        <translation>Изменение размера уровня</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source> tiles</source>
        <translation> тайл.</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Высота</translation>
    </message>
    <message>
        <source>Keep content at</source>
        <translation>Привязка содержимого</translation>
    </message>
    <message>
        <source>&amp;Remove objects that end up outside</source>
        <translation>&amp;Удалить объекты, оказавшиеся снаружи</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>Bouncing ball</source>
        <translation>Прыгающий мяч</translation>
    </message>
    <message>
        <source>Canyon flight</source>
        <translation>Полёт в каньоне</translation>
    </message>
    <message>
        <source>Chicken run</source>
        <translation>Куриный забег</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Пейзаж</translation>
    </message>
    <message>
        <source>Night train</source>
        <translation>Ночной поезд</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>Файл %1 изменён другой программой.</translation>
    </message>
    <message>
        <source>Save replaces those changes. Save As keeps both.</source>
        <translation>«Сохранить» заменит эти изменения. «Сохранить как» оставит обе версии.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Карта Tiled (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled JSON map (*.tmj *.json)</source>
        <translation>Карта Tiled в JSON (*.tmj *.json)</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Сохранение уровня</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that first, or choose another name.</source>
        <translation>Файл %1 открыт в другой вкладке. Закройте её или выберите другое имя.</translation>
    </message>
    <message>
        <source>The name of a level must end in .tmx, .tmj or .json.</source>
        <translation>Имя уровня должно оканчиваться на .tmx, .tmj или .json.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
    <message>
        <source>The format of %1 cannot hold:</source>
        <translation>В формате файла %1 не сохранятся:</translation>
    </message>
    <message>
        <source>Saving replaces what another program has changed in:</source>
        <translation>Сохранение заменит изменения другой программы в файлах:</translation>
    </message>
    <message>
        <source>%1 is saved, but these files that it shows are no longer on disk:</source>
        <translation>Уровень %1 сохранён, но этих его файлов больше нет на диске:</translation>
    </message>
    <message>
        <source>Choose a Folder for the Level and Its Art</source>
        <translation>Выбор папки для уровня и его графики</translation>
    </message>
    <message>
        <source>Copying the sample…</source>
        <translation>Копирование примера…</translation>
    </message>
    <message>
        <source>%1 was not saved. Your changes are still here.</source>
        <translation>Не удалось сохранить %1. Ваши изменения по-прежнему здесь.</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
</context>
<context>
    <name>SelectHand</name>
    <message>
        <source>Resize Objects</source>
        <translation>изменение размера объектов</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>поворот объектов</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>перемещение объектов</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>Тайлов: %1 × %2</translation>
    </message>
    <message>
        <source>Cut Sheet</source>
        <translation>Нарезка атласа</translation>
    </message>
    <message>
        <source>Save Tileset</source>
        <translation>Сохранение тайлсета</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj)</source>
        <translation>Тайлсеты Tiled (*.tsx *.tsj)</translation>
    </message>
</context>
<context>
    <name>ShortcutEditor</name>
    <message>
        <source>Search by name or shortcut</source>
        <translation>Поиск по названию или клавишам</translation>
    </message>
    <message>
        <source>&amp;Press Keys…</source>
        <translation>&amp;Назначить…</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>&amp;Очистить</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Сбросить</translation>
    </message>
    <message>
        <source>Reset &amp;All…</source>
        <translation>Сбросить &amp;все…</translation>
    </message>
    <message>
        <source>Take &amp;It</source>
        <translation>&amp;Переназначить</translation>
    </message>
    <message>
        <source>Press the keys for “%1”. Esc cancels.</source>
        <translation>Нажмите клавиши для команды «%1». Esc — отмена.</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”.</source>
        <translation>%1 уже назначено команде «%2».</translation>
    </message>
    <message>
        <source>Give every command its default shortcut?</source>
        <translation>Вернуть всем командам сочетания клавиш по умолчанию?</translation>
    </message>
    <message>
        <source>Enter or a double click changes a shortcut. Changed ones are bold.</source>
        <translation>Enter или двойной щелчок меняет сочетание. Изменённые выделены жирным.</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>New Level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Recent Levels</source>
        <translation>Недавние уровни</translation>
    </message>
    <message>
        <source>Edit side-scrolling levels as the player will see them.</source>
        <translation>Редактируйте уровни сайд-скроллеров такими, какими их увидит игрок.</translation>
    </message>
    <message>
        <source>Empty Level…</source>
        <translation>Пустой уровень…</translation>
    </message>
    <message>
        <source>Your own size, grid and art</source>
        <translation>Свои размер, сетка и графика</translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation>Здесь появятся уровни, которые вы откроете или сохраните.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
</context>
<context>
    <name>StarterNames</name>
    <message>
        <source>Hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Коридор</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Потолок</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Хребет</translation>
    </message>
</context>
<context>
    <name>StretchLevel</name>
    <message>
        <source>Insert Stretch</source>
        <translation>Вставка участка</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Столбцы</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>Ст&amp;роки</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>&amp;Количество</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>Ку&amp;да</translation>
    </message>
</context>
<context>
    <name>Survey</name>
    <message>
        <source>Move Right %1 px</source>
        <translation>Сдвинуть вправо на %1 px</translation>
    </message>
    <message>
        <source>Move Left %1 px</source>
        <translation>Сдвинуть влево на %1 px</translation>
    </message>
    <message>
        <source>Move Down %1 px</source>
        <translation>Сдвинуть вниз на %1 px</translation>
    </message>
    <message>
        <source>Move Up %1 px</source>
        <translation>Сдвинуть вверх на %1 px</translation>
    </message>
    <message>
        <source>“%1” is %2 px long but repeats every %3 px, which leaves a space.</source>
        <translation>Слой «%1» длиной %2 px повторяется через каждые %3 px, поэтому остаётся просвет.</translation>
    </message>
    <message>
        <source>Make the period as long as the layer.</source>
        <translation>Сделайте период равным длине слоя.</translation>
    </message>
    <message>
        <source>Close the Spaces</source>
        <translation>Убрать промежутки</translation>
    </message>
    <message>
        <source>“%1” runs out at its right edge.</source>
        <translation>Слой «%1» обрывается у правого края.</translation>
    </message>
    <message>
        <source>“%1” runs out at its left edge.</source>
        <translation>Слой «%1» обрывается у левого края.</translation>
    </message>
    <message>
        <source>“%1” runs out at its bottom edge.</source>
        <translation>Слой «%1» обрывается у нижнего края.</translation>
    </message>
    <message>
        <source>“%1” runs out at its top edge.</source>
        <translation>Слой «%1» обрывается у верхнего края.</translation>
    </message>
    <message>
        <source>Nothing limits how far it moves: keep the camera in bounds, or give the layer a vertical speed of 0.</source>
        <translation>Его сдвиг ничем не ограничен: удерживайте камеру в границах или задайте слою скорость 0 по вертикали.</translation>
    </message>
    <message>
        <source>No size is enough, as nothing limits how far it moves: loop it.</source>
        <translation>Его сдвиг ничем не ограничен, так что никакого размера не хватит: зациклите его.</translation>
    </message>
    <message>
        <source>It is large enough, but in the wrong place.</source>
        <translation>Размера хватает, но слой не на месте.</translation>
    </message>
    <message>
        <source>Move it down, or extend it downward, by %1 px.</source>
        <translation>Сдвиньте или продлите его вниз на %1 px.</translation>
    </message>
    <message>
        <source>It is %1 px wide and needs %2 px: enlarge it, or loop it.</source>
        <translation>Его ширина %1 px, а нужно %2 px: увеличьте или зациклите его.</translation>
    </message>
    <message>
        <source>It is %1 px high and needs %2 px: enlarge it, or loop it.</source>
        <translation>Его высота %1 px, а нужно %2 px: увеличьте или зациклите его.</translation>
    </message>
    <message>
        <source>Loop It</source>
        <translation>Зациклить</translation>
    </message>
    <message>
        <source>Loop Vertically</source>
        <translation>Зациклить по вертикали</translation>
    </message>
    <message>
        <source>“%1” lies off the screen wherever the camera goes. Move it into view.</source>
        <translation>Слой «%1» остаётся за экраном, где бы ни была камера. Передвиньте его в кадр.</translation>
    </message>
    <message>
        <source>Send “%1” Behind</source>
        <translation>Убрать «%1» назад</translation>
    </message>
    <message>
        <source>Bring It Forward</source>
        <translation>Вынести вперёд</translation>
    </message>
    <message>
        <source>The hero starts out of sight, behind “%1”. Put the hero&apos;s layer in front.</source>
        <translation>В начале героя не видно за слоем «%1». Поместите слой героя впереди.</translation>
    </message>
    <message>
        <source>“%1” is never seen: “%2” covers all of it. Change their order, or remove one.</source>
        <translation>Слой «%1» никогда не виден: его целиком закрывает «%2». Поменяйте их местами или удалите один.</translation>
    </message>
    <message>
        <source>The first is number %1, in column %2 and row %3.</source>
        <translation>Первый — номер %1, в столбце %2 и строке %3.</translation>
    </message>
    <message>
        <source>The first is number %1, on object %2.</source>
        <translation>Первый — номер %1, у объекта %2.</translation>
    </message>
    <message>
        <source>“%1” has tiles that no tileset holds (%2 in all).</source>
        <translation>В слое «%1» есть тайлы, которых нет ни в одном тайлсете (всего %2).</translation>
    </message>
    <message>
        <source>Add the tileset, or clear them.</source>
        <translation>Добавьте тайлсет или сотрите их.</translation>
    </message>
    <message>
        <source>Clear Those Tiles</source>
        <translation>Стереть эти тайлы</translation>
    </message>
    <message>
        <source>%1 cannot be read. Repair it, or point the level at another file.</source>
        <translation>Не удаётся прочитать %1. Исправьте файл или укажите другой.</translation>
    </message>
    <message>
        <source>%1 is missing. Put it back, or point the level at its new place.</source>
        <translation>Файл %1 не найден. Верните его или укажите, где он теперь.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Найти…</translation>
    </message>
    <message>
        <source>Sort by Speed</source>
        <translation>Упорядочить по скорости</translation>
    </message>
    <message>
        <source>“%1” has speed %2, so it looks far away, yet it covers “%3”.</source>
        <translation>У слоя «%1» скорость %2, поэтому он кажется далёким, но закрывает «%3».</translation>
    </message>
    <message>
        <source>Put it behind, or make it faster than 1.</source>
        <translation>Уберите его назад или задайте скорость больше 1.</translation>
    </message>
    <message>
        <source>Make its left and right edges match, or mirror it.</source>
        <translation>Состыкуйте его левый и правый края или включите отражение.</translation>
    </message>
    <message>
        <source>Make its top and bottom edges match, or mirror it.</source>
        <translation>Состыкуйте его верхний и нижний края или включите отражение.</translation>
    </message>
    <message>
        <source>“%1” has a seam where it repeats.</source>
        <translation>У слоя «%1» виден шов на стыке повторов.</translation>
    </message>
    <message>
        <source>Mirror It</source>
        <translation>Отзеркалить</translation>
    </message>
    <message>
        <source>Make Seamless Copy</source>
        <translation>Создать бесшовную копию</translation>
    </message>
    <message>
        <source>Tileset “%7” has no tiles: its sheet of %5 × %6 px has no room for one of %1 × %2 px with margin %3 and spacing %4. Give it a smaller tile size.</source>
        <translation>В тайлсете «%7» нет тайлов: в атлас %5 × %6 px не помещается тайл %1 × %2 px с отступом %3 и промежутком %4. Уменьшите размер тайла.</translation>
    </message>
    <message>
        <source>Tileset “%5” is cut into tiles of %1 × %2 px with margin %3 and spacing %4, which runs through its art.</source>
        <translation>Тайлсет «%5» нарезан на тайлы %1 × %2 px с отступом %3 и промежутком %4, и разрезы идут по рисунку.</translation>
    </message>
    <message>
        <source>The sheet fits tiles of %1 × %2 px with margin %3 and spacing %4.</source>
        <translation>Атласу подходят тайлы %1 × %2 px с отступом %3 и промежутком %4.</translation>
    </message>
    <message>
        <source>Cut It That Way</source>
        <translation>Нарезать так</translation>
    </message>
    <message>
        <source>The backdrops from “%1” to “%2” all move at speed 1, so the scene has no depth. Make the far ones slower.</source>
        <translation>Все фоны от «%1» до «%2» движутся со скоростью 1, поэтому у сцены нет глубины. Замедлите дальние.</translation>
    </message>
    <message>
        <source>Spread the Speeds</source>
        <translation>Распределить скорости</translation>
    </message>
    <message>
        <source>“%1” is solid but has speed %2 across and %3 down, so the hero collides where it is not drawn. Give it speed 1.</source>
        <translation>Слой «%1» твёрдый, но его скорость %2 по горизонтали и %3 по вертикали, поэтому герой сталкивается с ним не там, где он нарисован. Задайте скорость 1.</translation>
    </message>
    <message>
        <source>“%1” is solid but drifts, so the hero collides where it is not drawn. Give it speed 1 and no drift.</source>
        <translation>Слой «%1» твёрдый, но дрейфует, поэтому герой сталкивается с ним не там, где он нарисован. Задайте скорость 1 и уберите дрейф.</translation>
    </message>
    <message>
        <source>Set Speed 1</source>
        <translation>Задать скорость 1</translation>
    </message>
    <message>
        <source>The parallax origin is at x = %1 and y = %2. Tiled 1.11 and later read it with the opposite sign, and draw layers up to %3 px away from where they are here. An origin of 0 looks alike everywhere.</source>
        <translation>Начало отсчёта параллакса: x = %1, y = %2. Tiled 1.11 и новее читает его с обратным знаком и рисует слои со сдвигом до %3 px. При нулевом начале отсчёта уровень везде выглядит одинаково.</translation>
    </message>
    <message>
        <source>Fold into Offsets</source>
        <translation>Перенести в смещения</translation>
    </message>
    <message>
        <source>It shows after %1 s, with the camera at x = %2 and y = %3.</source>
        <translation>Это видно через %1 с, когда камера в точке x = %2, y = %3.</translation>
    </message>
    <message>
        <source>It shows with the camera at x = %1 and y = %2.</source>
        <translation>Это видно, когда камера в точке x = %1, y = %2.</translation>
    </message>
    <message>
        <source>It shows after %1 s on a screen of %2 × %3, with the camera at x = %4 and y = %5.</source>
        <translation>Это видно через %1 с на экране %2 × %3, когда камера в точке x = %4, y = %5.</translation>
    </message>
    <message>
        <source>It shows on a screen of %1 × %2, with the camera at x = %3 and y = %4.</source>
        <translation>Это видно на экране %1 × %2, когда камера в точке x = %3, y = %4.</translation>
    </message>
</context>
<context>
    <name>TemplateActions</name>
    <message>
        <source>Place a Template</source>
        <translation>Размещение шаблона</translation>
    </message>
    <message>
        <source>Object templates (*.tx *.tj)</source>
        <translation>Шаблоны объектов (*.tx *.tj)</translation>
    </message>
    <message>
        <source>Place Template…</source>
        <translation>Разместить шаблон…</translation>
    </message>
    <message>
        <source>Shift+J</source>
        <translation>Shift+J</translation>
    </message>
    <message>
        <source>Click to place an instance of the template.</source>
        <translation>Щёлкните, чтобы поставить экземпляр шаблона.</translation>
    </message>
    <message>
        <source>Sa&amp;ve as Template…</source>
        <translation>Со&amp;хранить как шаблон…</translation>
    </message>
    <message>
        <source>Reading the template…</source>
        <translation>Чтение шаблона…</translation>
    </message>
    <message>
        <source>The template could not be read.</source>
        <translation>Не удалось прочитать шаблон.</translation>
    </message>
    <message>
        <source>A template&apos;s tile must come from a tileset with a file of its own.</source>
        <translation>Тайл шаблона должен быть из тайлсета, хранящегося в отдельном файле.</translation>
    </message>
    <message>
        <source>&amp;Move Tileset to a File…</source>
        <translation>&amp;Вынести тайлсет в файл…</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>Сохранение шаблона</translation>
    </message>
    <message>
        <source>object</source>
        <translation>object</translation>
    </message>
    <message>
        <source>Saving the template…</source>
        <translation>Сохранение шаблона…</translation>
    </message>
    <message>
        <source>The template was not saved.</source>
        <translation>Шаблон не сохранён.</translation>
    </message>
    <message>
        <source>Make Template</source>
        <translation>создание шаблона</translation>
    </message>
</context>
<context>
    <name>TerrainActions</name>
    <message>
        <source>Endless &amp;Floor</source>
        <translation>Бесконечный &amp;пол</translation>
    </message>
    <message>
        <source>Add Endless Floor</source>
        <translation>добавление бесконечного пола</translation>
    </message>
    <message>
        <source>Endless &amp;Corridor</source>
        <translation>Бесконечный &amp;коридор</translation>
    </message>
    <message>
        <source>Add Endless Corridor</source>
        <translation>добавление бесконечного коридора</translation>
    </message>
    <message>
        <source>Endless &amp;Ridge</source>
        <translation>Бесконечный &amp;хребет</translation>
    </message>
    <message>
        <source>Add Endless Ridge</source>
        <translation>добавление бесконечного хребта</translation>
    </message>
    <message>
        <source>Endless Terra&amp;in</source>
        <translation>Бесконечный &amp;рельеф</translation>
    </message>
    <message>
        <source>New &amp;Seed</source>
        <translation>&amp;Новое зерно</translation>
    </message>
    <message>
        <source>&amp;Bake…</source>
        <translation>&amp;Запечь…</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>смену зерна</translation>
    </message>
    <message>
        <source>Bake Endless Terrain</source>
        <translation>Запекание рельефа</translation>
    </message>
    <message>
        <source>Replaces the terrain, both walls of a corridor, with ordinary layers that you can edit.</source>
        <translation>Заменяет рельеф (у коридора — обе стены) обычными слоями, которые можно править.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;From x</source>
        <translation>&amp;Начиная с x</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Длина</translation>
    </message>
    <message>
        <source>Tiles with collision shapes</source>
        <translation>Тайлы с фигурами коллизий</translation>
    </message>
    <message>
        <source>Polygons, over tiles for the look</source>
        <translation>Многоугольники поверх тайлов</translation>
    </message>
    <message>
        <source>&amp;Make</source>
        <translation>&amp;Создать</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Запечь</translation>
    </message>
    <message>
        <source>Save the Baked Tiles</source>
        <translation>Сохранение запечённых тайлов</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Изображения PNG (*.png)</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Запекание…</translation>
    </message>
    <message>
        <source>The terrain could not be baked.</source>
        <translation>Не удалось запечь рельеф.</translation>
    </message>
    <message>
        <source>Bake Terrain</source>
        <translation>запекание рельефа</translation>
    </message>
</context>
<context>
    <name>TerrainForm</name>
    <message>
        <source>Endless Terrain</source>
        <translation>Бесконечный рельеф</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монеты</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Ловушки</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>Декорации</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The level has none</source>
        <translation>В уровне их нет</translation>
    </message>
    <message>
        <source>The level’s first</source>
        <translation>Первый в уровне</translation>
    </message>
    <message>
        <source>None (plain shapes)</source>
        <translation>Нет (простые фигуры)</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Потолок</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Тайлсет</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>изменение поля «%1»</translation>
    </message>
    <message>
        <source>Pick a new seed</source>
        <translation>Выбрать новое зерно</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>смену зерна</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>разные</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>не найдено</translation>
    </message>
</context>
<context>
    <name>TerrainHandles</name>
    <message>
        <source>Change Range</source>
        <translation>изменение диапазона</translation>
    </message>
    <message>
        <source>min %L1</source>
        <translation>мин. %L1</translation>
    </message>
    <message>
        <source>max %L1</source>
        <translation>макс. %L1</translation>
    </message>
</context>
<context>
    <name>TileEditor</name>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Тайлсет</translation>
    </message>
    <message>
        <source>The Terrain Brush May</source>
        <translation>Кисть местности может</translation>
    </message>
    <message>
        <source>%1 — Tile Editor</source>
        <translation>%1 — Редактор тайлов</translation>
    </message>
    <message>
        <source>Tile Editor</source>
        <translation>Редактор тайлов</translation>
    </message>
    <message>
        <source>Pick tiles in the Tilesets panel</source>
        <translation>Выберите тайлы на панели «Тайлсеты»</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Тайл %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n тайл</numerusform>
            <numerusform>%n тайла</numerusform>
            <numerusform>%n тайлов</numerusform>
        </translation>
    </message>
    <message>
        <source>This tileset is kept in the level.</source>
        <translation>Этот тайлсет хранится в уровне.</translation>
    </message>
    <message>
        <source>Saving the level saves changes to %1, for all levels that use it.</source>
        <translation>Вместе с уровнем изменения сохранятся в %1 — для всех уровней, где он используется.</translation>
    </message>
</context>
<context>
    <name>TileHand</name>
    <message>
        <source>Move Selection</source>
        <translation>перемещение выделения</translation>
    </message>
    <message>
        <source>Add a tile layer to paint on.</source>
        <translation>Чтобы рисовать, добавьте слой тайлов.</translation>
    </message>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>Этот слой заблокирован или скрыт.</translation>
    </message>
    <message>
        <source>Pick tiles in the Tilesets panel, or right-click in the level.</source>
        <translation>Выберите тайлы на панели «Тайлсеты» или правой кнопкой в уровне.</translation>
    </message>
    <message>
        <source>Pick a terrain in the Terrains panel, or make one there.</source>
        <translation>Выберите или создайте местность на панели «Местности».</translation>
    </message>
</context>
<context>
    <name>TileNotice</name>
    <message>
        <source>Follow Resized Sheets</source>
        <translation>подгонку под новые атласы</translation>
    </message>
    <message>
        <source>A tileset has another number of tiles than before, and the level has been updated. It looks the same.</source>
        <translation>В тайлсете изменилось число тайлов, и уровень обновлён. Выглядит он так же.</translation>
    </message>
    <message>
        <source>Keep Old Numbers</source>
        <translation>Оставить старые номера</translation>
    </message>
    <message>
        <source>Keep Tile Numbers</source>
        <translation>сохранение номеров тайлов</translation>
    </message>
    <message>
        <source>For a level that was painted with the sheet as it is now</source>
        <translation>Для уровня, нарисованного уже с нынешним атласом</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1: the sheet has another width, so tiles were renumbered to keep their look.</source>
        <translation>%1: ширина атласа изменилась, и тайлы перенумерованы, чтобы сохранить их вид.</translation>
    </message>
    <message numerus="yes">
        <source>%n placed tile(s) lay in columns that are gone. Undo brings them back.</source>
        <translation>
            <numerusform>%n поставленный тайл был из исчезнувших столбцов. Отмена вернёт всё назад.</numerusform>
            <numerusform>%n поставленных тайла были из исчезнувших столбцов. Отмена вернёт их.</numerusform>
            <numerusform>%n поставленных тайлов были из исчезнувших столбцов. Отмена вернёт их.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was renumbered for a sheet of another width, perhaps without this level. Do its tiles look wrong?</source>
        <translation>Тайлсет %1 перенумерован под атлас другой ширины, возможно, без этого уровня. Тайлы выглядят неправильно?</translation>
    </message>
    <message>
        <source>Renumber Tiles</source>
        <translation>перенумерацию тайлов</translation>
    </message>
    <message numerus="yes">
        <source>Renumber from %n Column(s)</source>
        <translation>
            <numerusform>Перенумеровать с %n столбца</numerusform>
            <numerusform>Перенумеровать с %n столбцов</numerusform>
            <numerusform>Перенумеровать с %n столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>They Look Right</source>
        <translation>Всё в порядке</translation>
    </message>
</context>
<context>
    <name>TilesetCommands</name>
    <message>
        <source>Cut Sheet</source>
        <translation>нарезку атласа</translation>
    </message>
    <message>
        <source>Replace Picture</source>
        <translation>Замена изображения</translation>
    </message>
    <message>
        <source>The picture was not replaced.</source>
        <translation>Изображение не заменено.</translation>
    </message>
    <message>
        <source>It is smaller than one tile.</source>
        <translation>Оно меньше одного тайла.</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <translation>Добавление изображений</translation>
    </message>
    <message>
        <source>Remove this tileset from the level?</source>
        <translation>Убрать этот тайлсет из уровня?</translation>
    </message>
    <message numerus="yes">
        <source>%n placed tile(s) will go with it.</source>
        <translation>
            <numerusform>Вместе с ним исчезнет %n поставленный тайл.</numerusform>
            <numerusform>Вместе с ним исчезнут %n поставленных тайла.</numerusform>
            <numerusform>Вместе с ним исчезнут %n поставленных тайлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Remove Tileset</source>
        <translation>удаление тайлсета</translation>
    </message>
    <message>
        <source>Move Tileset to a File</source>
        <translation>Вынос тайлсета в файл</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj)</source>
        <translation>Тайлсеты Tiled (*.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Saving the tileset…</source>
        <translation>Сохранение тайлсета…</translation>
    </message>
    <message>
        <source>The tileset was not saved.</source>
        <translation>Тайлсет не сохранён.</translation>
    </message>
</context>
<context>
    <name>TilesetPanel</name>
    <message>
        <source>Add T&amp;ileset</source>
        <translation>&amp;Добавить тайлсет</translation>
    </message>
    <message>
        <source>From a &amp;Sheet…</source>
        <translation>Из &amp;атласа…</translation>
    </message>
    <message>
        <source>Add a Sheet</source>
        <translation>Добавление атласа</translation>
    </message>
    <message>
        <source>From Separate &amp;Pictures…</source>
        <translation>Из отдельных &amp;изображений…</translation>
    </message>
    <message>
        <source>Add Pictures as Tiles</source>
        <translation>Добавление изображений как тайлов</translation>
    </message>
    <message>
        <source>From a Tileset &amp;File…</source>
        <translation>Из &amp;файла тайлсета…</translation>
    </message>
    <message>
        <source>Add a Tileset</source>
        <translation>Добавление тайлсета</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj)</source>
        <translation>Тайлсеты Tiled (*.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Уменьшить тайлы</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Увеличить тайлы</translation>
    </message>
    <message>
        <source>Tile Numbers</source>
        <translation>Номера тайлов</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Тайлсет</translation>
    </message>
    <message>
        <source>Edit Tiles…</source>
        <translation>Изменить тайлы…</translation>
    </message>
    <message>
        <source>Edit the picked tiles: animation, probability and properties</source>
        <translation>Изменить выбранные тайлы: анимацию, вероятность и свойства</translation>
    </message>
    <message>
        <source>Collision Shapes…</source>
        <translation>Фигуры коллизий…</translation>
    </message>
    <message>
        <source>Edit Tileset</source>
        <translation>Изменить тайлсет</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Cut Sheet Again…</source>
        <translation>Нарезать &amp;атлас заново…</translation>
    </message>
    <message>
        <source>Replace &amp;Picture…</source>
        <translation>&amp;Заменить изображение…</translation>
    </message>
    <message>
        <source>&amp;Add Pictures…</source>
        <translation>&amp;Добавить изображения…</translation>
    </message>
    <message>
        <source>&amp;Move to a File…</source>
        <translation>Вынести в &amp;файл…</translation>
    </message>
    <message>
        <source>&amp;Embed in the Level</source>
        <translation>&amp;Встроить в уровень</translation>
    </message>
    <message>
        <source>Embed Tileset</source>
        <translation>встраивание тайлсета</translation>
    </message>
    <message>
        <source>&amp;Remove Tileset</source>
        <translation>&amp;Убрать тайлсет</translation>
    </message>
    <message>
        <source>The level uses that tileset file already.</source>
        <translation>Этот файл тайлсета уже используется в уровне.</translation>
    </message>
    <message>
        <source>Adding the tileset…</source>
        <translation>Добавление тайлсета…</translation>
    </message>
    <message>
        <source>The tileset was not added.</source>
        <translation>Тайлсет не добавлен.</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>добавление тайлсета</translation>
    </message>
</context>
<context>
    <name>TilesetView</name>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>The arrows pick a tile, and with Shift several.</source>
        <translation>Стрелки выбирают тайл, а с Shift — несколько.</translation>
    </message>
    <message>
        <source>This tileset has no tiles to show.</source>
        <translation>В этом тайлсете нет тайлов для показа.</translation>
    </message>
    <message>
        <source>Drop a tile sheet here, or click Add Tileset.</source>
        <translation>Перетащите сюда атлас тайлов или нажмите «Добавить тайлсет».</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Paint</source>
        <translation>рисование</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>стирание</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>заливку</translation>
    </message>
    <message>
        <source>Fill Rectangle</source>
        <translation>заливку прямоугольника</translation>
    </message>
    <message>
        <source>Fill Ellipse</source>
        <translation>заливку эллипса</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>рисование местности</translation>
    </message>
</context>
<context>
    <name>ToolActions</name>
    <message>
        <source>Rando&amp;m Mode</source>
        <translation>Сл&amp;учайный режим</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Shift adds to the selection, Ctrl takes from it. Drag the selection to move it.</source>
        <translation>Shift добавляет к выделению, Ctrl вычитает. Тяните выделение, чтобы переместить его.</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Кисть</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws a line. Right-drag picks tiles.</source>
        <translation>Тяните, чтобы рисовать. Shift проводит линию. Правая кнопка берёт тайлы.</translation>
    </message>
    <message>
        <source>Terrai&amp;n Brush</source>
        <translation>Кисть &amp;местности</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Drag to paint terrain. Ctrl erases it. Shift draws a line.</source>
        <translation>Тяните, чтобы рисовать местность. Ctrl стирает её. Shift проводит линию.</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Ластик</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Drag to erase on the selected layers. Shift draws a line.</source>
        <translation>Тяните, чтобы стирать на выделенных слоях. Shift проводит линию.</translation>
    </message>
    <message>
        <source>Bucket &amp;Fill</source>
        <translation>&amp;Заливка</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Click to fill an area. Shift+click fills the selection.</source>
        <translation>Щёлкните, чтобы залить область. Shift+щелчок заливает выделение.</translation>
    </message>
    <message>
        <source>Rectangle Fi&amp;ll</source>
        <translation>З&amp;аливка прямоугольника</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Drag a rectangle to fill.</source>
        <translation>Растяните прямоугольник, чтобы залить его.</translation>
    </message>
    <message>
        <source>Elli&amp;pse Fill</source>
        <translation>Заливка &amp;эллипса</translation>
    </message>
    <message>
        <source>Shift+P</source>
        <translation>Shift+P</translation>
    </message>
    <message>
        <source>Drag an ellipse to fill.</source>
        <translation>Растяните эллипс, чтобы залить его.</translation>
    </message>
    <message>
        <source>Select &amp;Rectangle</source>
        <translation>Пр&amp;ямоугольное выделение</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>Волш&amp;ебная палочка</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Select &amp;Same Tile</source>
        <translation>Выделение одинаковых &amp;тайлов</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Mo&amp;ve Layer</source>
        <translation>Перемещение &amp;слоя</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Drag to move the selected layers. Click to select the layer under the pointer.</source>
        <translation>Тяните, чтобы двигать выделенные слои. Щелчок выделяет слой под указателем.</translation>
    </message>
    <message>
        <source>&amp;Keep Stamp</source>
        <translation>Запомнить &amp;штамп</translation>
    </message>
    <message>
        <source>&amp;Use Stamp</source>
        <translation>&amp;Взять штамп</translation>
    </message>
    <message>
        <source>Slot &amp;%1</source>
        <translation>Слот &amp;%1</translation>
    </message>
    <message>
        <source>Turn Objects</source>
        <translation>разворот объектов</translation>
    </message>
    <message>
        <source>Flip &amp;Across</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Flip &amp;Down</source>
        <translation>От&amp;разить по вертикали</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation>&amp;Повернуть вправо</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>П&amp;овернуть влево</translation>
    </message>
    <message>
        <source>Shift+Z</source>
        <translation>Shift+Z</translation>
    </message>
</context>
<context>
    <name>ToolStatus</name>
    <message>
        <source>Only selected cells change. Esc clears the selection.</source>
        <translation>Меняются только выделенные ячейки. Esc снимает выделение.</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Ячейка %1, %2</translation>
    </message>
    <message>
        <source>%1   Tile %2</source>
        <translation>%1   Тайл %2</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>Scr&amp;een Shape</source>
        <translation>&amp;Формат экрана</translation>
    </message>
    <message>
        <source>S&amp;hapes and Text</source>
        <translation>Фигуры &amp;и текст</translation>
    </message>
    <message>
        <source>The level is no wider than the game view. Widen it, or switch off Bounded.</source>
        <translation>Уровень не шире экрана игры. Расширьте его или выключите «В границах».</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Реальный размер</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>Вписать в &amp;окно</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Перейти к &amp;началу</translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation>Ctrl+Home</translation>
    </message>
    <message>
        <source>&amp;Game View</source>
        <translation>&amp;Экран игры</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>&amp;Pause Drift</source>
        <translation>&amp;Приостановить дрейф</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Hold drifting layers and animated tiles still</source>
        <translation>Остановить дрейфующие слои и анимированные тайлы</translation>
    </message>
    <message>
        <source>&amp;Rewind Drift</source>
        <translation>Сбросить &amp;дрейф</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Auto-s&amp;croll</source>
        <translation>&amp;Автопрокрутка</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Auto-scroll speed</source>
        <translation>Скорость автопрокрутки</translation>
    </message>
    <message>
        <source>Auto-scroll speed, in level pixels per second</source>
        <translation>Скорость автопрокрутки в пикселях уровня в секунду</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/с</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>As the &amp;Level Has It</source>
        <translation>Как в &amp;уровне</translation>
    </message>
    <message>
        <source>&amp;4:3</source>
        <translation>&amp;4:3</translation>
    </message>
    <message>
        <source>&amp;16:9</source>
        <translation>&amp;16:9</translation>
    </message>
    <message>
        <source>&amp;21:9</source>
        <translation>&amp;21:9</translation>
    </message>
    <message>
        <source>&amp;Phone, 19.5:9</source>
        <translation>&amp;Телефон, 19,5:9</translation>
    </message>
    <message>
        <source>Phone &amp;Upright, 9:19.5</source>
        <translation>Телефон &amp;вертикально, 9:19,5</translation>
    </message>
    <message>
        <source>%L1:1</source>
        <translation>%L1:1</translation>
    </message>
    <message>
        <source>Camera %1, %2</source>
        <translation>Камера %1, %2</translation>
    </message>
    <message>
        <source>Zoom %L1%</source>
        <translation>Масштаб %L1%</translation>
    </message>
    <message>
        <source>Screen %1 × %2</source>
        <translation>Экран %1 × %2</translation>
    </message>
</context>
<context>
    <name>WangDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>&amp;Tileset</source>
        <translation>&amp;Тайлсет</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Раскладка</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Раскладка</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <translation>&amp;Стыковка</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Края</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>Углы и края</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Цвета</translation>
    </message>
    <message>
        <source>Tint…</source>
        <translation>Оттенок…</translation>
    </message>
    <message>
        <source>Add Colour</source>
        <translation>Добавить цвет</translation>
    </message>
    <message>
        <source>Remove Colour</source>
        <translation>Удалить цвет</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Уменьшить тайлы</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Увеличить тайлы</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>Местность %1</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Создание местности</translation>
    </message>
    <message>
        <source>Edit Terrain</source>
        <translation>Изменение местности</translation>
    </message>
    <message>
        <source>Mark by hand</source>
        <translation>Разметить вручную</translation>
    </message>
    <message>
        <source>Lone tile or picture</source>
        <translation>Один тайл или значок</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Цвет %1</translation>
    </message>
    <message>
        <source>Click the top left tile of the terrain&apos;s block. If it is larger than 3 × 3, drag over it.</source>
        <translation>Щёлкните левый верхний тайл блока местности. Если блок больше 3 × 3, обведите его.</translation>
    </message>
    <message>
        <source>Click the top left tile of the terrain&apos;s %1 × %2 block.</source>
        <translation>Щёлкните левый верхний тайл блока местности %1 × %2.</translation>
    </message>
    <message>
        <source>Click or drag where the terrain reaches a tile&apos;s border. The right button clears.</source>
        <translation>Щёлкните или проведите там, где местность доходит до края тайла. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Click the tile that stands for this colour. If it has no marks, it is used for lone cells.</source>
        <translation>Щёлкните тайл, который обозначает этот цвет. Тайл без разметки ставится в одиночные ячейки.</translation>
    </message>
    <message>
        <source>The sheet has no room for %1 × %2 tiles from there.</source>
        <translation>С этого места блок тайлов %1 × %2 не помещается в атласе.</translation>
    </message>
</context>
<context>
    <name>WangLayout</name>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>16 edges, block first</source>
        <translation>16 краёв, сначала блок</translation>
    </message>
    <message>
        <source>16 edges, column first</source>
        <translation>16 краёв, сначала столбец</translation>
    </message>
    <message>
        <source>16 corners</source>
        <translation>16 углов</translation>
    </message>
    <message>
        <source>47 tiles, 12 × 4</source>
        <translation>47 тайлов, 12 × 4</translation>
    </message>
    <message>
        <source>47 tiles, 7 × 7</source>
        <translation>47 тайлов, 7 × 7</translation>
    </message>
</context>
<context>
    <name>WangPanel</name>
    <message>
        <source>Terrains</source>
        <translation>Местности</translation>
    </message>
    <message>
        <source>&amp;New Terrain…</source>
        <translation>&amp;Создать местность…</translation>
    </message>
    <message>
        <source>&amp;Edit Terrain…</source>
        <translation>&amp;Изменить местность…</translation>
    </message>
    <message>
        <source>&amp;Rename Terrain…</source>
        <translation>&amp;Переименовать местность…</translation>
    </message>
    <message>
        <source>&amp;Delete Terrain</source>
        <translation>&amp;Удалить местность</translation>
    </message>
    <message>
        <source>%1, of the set %2 in %3</source>
        <translation>%1, набор %2 в тайлсете %3</translation>
    </message>
    <message>
        <source>A terrain picks edge and corner tiles as you paint. Add a tileset first.</source>
        <translation>Местность сама подбирает тайлы краёв и углов. Сначала добавьте тайлсет.</translation>
    </message>
    <message>
        <source>A terrain picks edge and corner tiles as you paint. Click New Terrain to make one.</source>
        <translation>Местность сама подбирает тайлы краёв и углов. Нажмите «Создать местность».</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Создание местности</translation>
    </message>
    <message>
        <source>Edit Terrain</source>
        <translation>Изменение местности</translation>
    </message>
    <message>
        <source>Rename Terrain</source>
        <translation>Переименование местности</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>Delete Terrain</source>
        <translation>удаление местности</translation>
    </message>
</context>
<context>
    <name>WangSheet</name>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>The arrows move over the tiles. Space marks and Delete clears.</source>
        <translation>Стрелки перемещают по тайлам. Пробел отмечает, Delete снимает отметку.</translation>
    </message>
</context>
<context>
    <name>WebLevel</name>
    <message>
        <source>the tile layers span over %1 cells, which is more than Phaser can load</source>
        <translation>число ячеек в слоях тайлов больше %1, а столько Phaser не загрузит</translation>
    </message>
    <message>
        <source>it is too large for Phaser&apos;s Tile objects. It shows and plays, but getTileAt finds nothing in it.</source>
        <translation>он слишком велик для объектов Tile в Phaser. Он виден и работает в игре, но getTileAt ничего в нём не находит.</translation>
    </message>
    <message>
        <source>%1 is over %2 px a side, which some graphics cards cannot show.</source>
        <translation>Сторона %1 больше %2 px, а такое показывают не все видеокарты.</translation>
    </message>
    <message>
        <source>The starter&apos;s camera cuts from zone to zone, without blending.</source>
        <translation>В заготовке игры камера переключается между зонами сразу, без перехода.</translation>
    </message>
    <message>
        <source>The starter&apos;s camera does not snap to platforms.</source>
        <translation>В заготовке игры камера не привязывается к платформам.</translation>
    </message>
    <message>
        <source>The starter&apos;s camera does not scroll at the view&apos;s edge.</source>
        <translation>В заготовке игры камера не прокручивается у края экрана.</translation>
    </message>
    <message>
        <source>The starter&apos;s keys steer the hero, so its free camera stays put.</source>
        <translation>В заготовке игры клавиши управляют героем, поэтому свободная камера стоит на месте.</translation>
    </message>
    <message>
        <source>it was left out, as it has over %1 tiles on a grid that is not orthogonal.</source>
        <translation>он пропущен, так как сетка не ортогональная, а тайлов в нём больше %1.</translation>
    </message>
    <message>
        <source>The grid is not orthogonal, so its tiles are Images and not Tilemap layers, and there is no hero.</source>
        <translation>Сетка не ортогональная, поэтому тайлы стали объектами Image, а не слоями Tilemap, и героя нет.</translation>
    </message>
    <message>
        <source>Layer “%1”: %2</source>
        <translation>Слой «%1»: %2</translation>
    </message>
    <message>
        <source>Arcade physics has no slopes or curves, so the hero meets them as small steps.</source>
        <translation>В физике Arcade нет склонов и кривых, поэтому для героя это мелкие ступеньки.</translation>
    </message>
    <message>
        <source>Phaser lacks its blend mode, so it is drawn normally.</source>
        <translation>в Phaser нет его режима наложения, поэтому он рисуется как обычно.</translation>
    </message>
    <message>
        <source>its period is under %1 px, so it does not loop.</source>
        <translation>его период меньше %1 px, поэтому он не повторяется.</translation>
    </message>
    <message>
        <source>its text objects are in the data, but are not drawn.</source>
        <translation>его текстовые объекты есть в данных, но не рисуются.</translation>
    </message>
    <message>
        <source>its tiles are too small to draw, so it is filled with its colour.</source>
        <translation>его тайлы слишком малы для отрисовки, поэтому он залит своим цветом.</translation>
    </message>
    <message>
        <source>its scattered items that have no tile are not drawn.</source>
        <translation>его разбросанные предметы без тайла не рисуются.</translation>
    </message>
</context>
</TS>
