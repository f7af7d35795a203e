<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA">
<context>
    <name>AnimationEditor</name>
    <message>
        <source>Move Earlier</source>
        <translation>Пересунути раніше</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Пересунути пізніше</translation>
    </message>
    <message>
        <source>Remove Frames</source>
        <translation>Видалити кадри</translation>
    </message>
    <message>
        <source>Use Picked Tiles</source>
        <translation>З вибраних тайлів</translation>
    </message>
    <message>
        <source>Make the tiles that are picked in the Tilesets panel the frames of the first</source>
        <translation>Зробити тайли, вибрані на панелі «Тайлсети», кадрами першого з них</translation>
    </message>
    <message>
        <source>Click a tile to add a frame, or drag across several.</source>
        <translation>Клацніть тайл, щоб додати кадр, або проведіть по кількох.</translation>
    </message>
    <message>
        <source>Animation of Tile %1</source>
        <translation>Анімація тайла %1</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анімація</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>додавання кадрів</translation>
    </message>
    <message>
        <source>Move Frames</source>
        <translation>переміщення кадрів</translation>
    </message>
</context>
<context>
    <name>AnimationPreview</name>
    <message>
        <source>Preview</source>
        <translation>Перегляд</translation>
    </message>
</context>
<context>
    <name>AnimationStrip</name>
    <message>
        <source>Frames</source>
        <translation>Кадри</translation>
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
        <translation>Без анімації</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Показати цю довідку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показати версію.</translation>
    </message>
    <message>
        <source>Usage: diorama %1</source>
        <translation>Використання: diorama %1</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Бракує аргументу.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Зайвий аргумент «%1».</translation>
    </message>
    <message>
        <source>a number such as 1.5</source>
        <translation>число на зразок 1.5</translation>
    </message>
    <message>
        <source>a point such as 400,225</source>
        <translation>точку на зразок 400,225</translation>
    </message>
    <message>
        <source>a size such as 800x450</source>
        <translation>розмір на зразок 800x450</translation>
    </message>
    <message>
        <source>--%1 takes whole numbers from 1 up.</source>
        <translation>--%1 приймає цілі числа від 1.</translation>
    </message>
    <message>
        <source>--zoom takes a number from %1 to %2.</source>
        <translation>--zoom приймає число від %1 до %2.</translation>
    </message>
    <message>
        <source>The level point at the centre, in pixels.</source>
        <translation>Точка рівня в центрі, у пікселях.</translation>
    </message>
    <message>
        <source>Screen pixels for each level pixel.</source>
        <translation>Пікселів екрана на піксель рівня.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 приймає %2, а не «%3».</translation>
    </message>
    <message>
        <source>diorama: warning: %1</source>
        <translation>diorama: попередження: %1</translation>
    </message>
    <message>
        <source>check LEVEL... [options]</source>
        <translation>check РІВЕНЬ... [параметри]</translation>
    </message>
    <message>
        <source>Lists the mistakes in levels, and exits with 1 if there are any.</source>
        <translation>Перелічує помилки в рівнях і, якщо вони є, завершується з кодом 1.</translation>
    </message>
    <message>
        <source>Print an array of {file, rule, severity, layer, message}.</source>
        <translation>Вивести масив {file, rule, severity, layer, message}.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>бракує пам’яті</translation>
    </message>
    <message>
        <source>--tileset needs --tile, the size of one tile.</source>
        <translation>Для --tileset потрібен --tile, розмір одного тайла.</translation>
    </message>
    <message>
        <source>--tile takes sides up to %1.</source>
        <translation>--tile приймає сторони щонайбільше %1.</translation>
    </message>
    <message>
        <source>The tiles have no pictures; name a sheet with --tileset and --tile.</source>
        <translation>Тайли не мають зображень; укажіть атлас через --tileset і --tile.</translation>
    </message>
    <message>
        <source>The numbers go up to %1, but the sheet has %2 tiles of that size.</source>
        <translation>Номери сягають %1, а тайлів такого розміру в атласі — %2.</translation>
    </message>
    <message>
        <source>--level goes only with an .ldtk file.</source>
        <translation>--level стосується лише файлів .ldtk.</translation>
    </message>
    <message>
        <source>--%1 goes only with a .js or .csv file.</source>
        <translation>--%1 стосується лише файлів .js і .csv.</translation>
    </message>
    <message>
        <source>convert IN OUT [options]</source>
        <translation>convert ВХІД ВИХІД [параметри]</translation>
    </message>
    <message>
        <source>Saves a Tiled map, a level of an LDtk project (.ldtk) or arrays of tile numbers (.js, .csv) as a Tiled map: .tmx, .tmj or .json.</source>
        <translation>Зберігає мапу Tiled, рівень проєкту LDtk (.ldtk) або масиви номерів тайлів (.js, .csv) як мапу Tiled: .tmx, .tmj чи .json.</translation>
    </message>
    <message>
        <source>The LDtk level; by default the first.</source>
        <translation>Рівень LDtk; типово перший.</translation>
    </message>
    <message>
        <source>The sheet that the arrays&apos; numbers count in.</source>
        <translation>Атлас, якого стосуються номери в масивах.</translation>
    </message>
    <message>
        <source>The size of one tile, in pixels.</source>
        <translation>Розмір одного тайла в пікселях.</translation>
    </message>
    <message>
        <source>0 means empty, tiles count from 1.</source>
        <translation>0 — порожньо, тайли нумеруються з 1.</translation>
    </message>
    <message>
        <source>%1: the result must end in .tmx, .tmj or .json.</source>
        <translation>%1: назва результату має закінчуватися на .tmx, .tmj або .json.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>у %1 не зберігається: %2</translation>
    </message>
    <message>
        <source>export canvas|phaser|arrays LEVEL DIR [options]</source>
        <translation>export canvas|phaser|arrays РІВЕНЬ ТЕКА [параметри]</translation>
    </message>
    <message>
        <source>Writes a level as a web page, a Phaser project or JavaScript arrays.</source>
        <translation>Записує рівень як вебсторінку, проєкт Phaser або масиви JavaScript.</translation>
    </message>
    <message>
        <source>In arrays, 0 means empty and tiles count from 1.</source>
        <translation>У масивах 0 — порожньо, а тайли нумеруються з 1.</translation>
    </message>
    <message>
        <source>“%1” cannot be exported; choose canvas, phaser or arrays.</source>
        <translation>Експорту «%1» немає; виберіть canvas, phaser або arrays.</translation>
    </message>
    <message>
        <source>--zero-empty goes only with arrays.</source>
        <translation>--zero-empty стосується лише arrays.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не вдається створити теку</translation>
    </message>
    <message>
        <source>pack LEVEL DIR [options]</source>
        <translation>pack РІВЕНЬ ТЕКА [параметри]</translation>
    </message>
    <message>
        <source>Copies a level and all that it refers to into one folder.</source>
        <translation>Копіює рівень і все, на що він посилається, в одну теку.</translation>
    </message>
    <message>
        <source>Overwrite a different level of that name in the folder.</source>
        <translation>Перезаписати в теці інший рівень із такою самою назвою.</translation>
    </message>
    <message>
        <source>Tells which members of classes are files; by default the nearest above the level.</source>
        <translation>Визначає, які поля класів є файлами; типово найближчий проєкт у теках над рівнем.</translation>
    </message>
    <message>
        <source>The folder needs a name.</source>
        <translation>Укажіть назву теки.</translation>
    </message>
    <message>
        <source>a different file is there already; --replace overwrites it</source>
        <translation>там уже є інший файл; --replace перезапише його</translation>
    </message>
    <message>
        <source>--input takes keys and seconds such as right@0-2, not “%1”.</source>
        <translation>--input приймає клавіші й секунди на зразок right@0-2, а не «%1».</translation>
    </message>
    <message>
        <source>--input has no key “%1”; choose left, right, up, down or jump.</source>
        <translation>У --input немає клавіші «%1»; виберіть left, right, up, down або jump.</translation>
    </message>
    <message>
        <source>--input: “%1” ends before it begins.</source>
        <translation>--input: «%1» закінчується раніше, ніж починається.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>стандартний вивід</translation>
    </message>
    <message>
        <source>play LEVEL --seconds S [options]</source>
        <translation>play РІВЕНЬ --seconds S [параметри]</translation>
    </message>
    <message>
        <source>Plays the level without a window, and prints each step as CSV.</source>
        <translation>Запускає рівень без вікна й виводить кожен крок у CSV.</translation>
    </message>
    <message>
        <source>How long to play.</source>
        <translation>Тривалість гри.</translation>
    </message>
    <message>
        <source>Keys held from and to a time in seconds, such as right@0-2,jump@1-1.2. They are left, right, up, down and jump.</source>
        <translation>Клавіші й час їх утримання в секундах, наприклад right@0-2,jump@1-1.2. Клавіші: left, right, up, down і jump.</translation>
    </message>
    <message>
        <source>Draws the seeds of endless terrain that is new on each run. Without it, every run has the stored seeds.</source>
        <translation>Задає вибір зерен для рельєфу, що змінюється в кожному забігу. Без нього всі забіги мають збережені зерна.</translation>
    </message>
    <message>
        <source>play needs --seconds, with a number from 0 to %1.</source>
        <translation>Для play потрібен --seconds із числом від 0 до %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number that fits in 32 bits.</source>
        <translation>--seed приймає ціле число, що вміщується у 32 біти.</translation>
    </message>
    <message>
        <source>no layer is marked solid, so “%1” is used</source>
        <translation>жоден шар не позначено твердим, тому взято «%1»</translation>
    </message>
    <message>
        <source>render LEVEL OUT.png [options]</source>
        <translation>render РІВЕНЬ ВИХІД.png [параметри]</translation>
    </message>
    <message>
        <source>Draws what a player sees.</source>
        <translation>Малює те, що бачить гравець.</translation>
    </message>
    <message>
        <source>The game&apos;s screen, in level pixels.</source>
        <translation>Екран гри в пікселях рівня.</translation>
    </message>
    <message>
        <source>Seconds of drift and animation.</source>
        <translation>Час дрейфу й анімації в секундах.</translation>
    </message>
    <message>
        <source>Draw the whole map, without parallax.</source>
        <translation>Намалювати всю мапу без паралакса.</translation>
    </message>
    <message>
        <source>--whole goes with neither --at nor --view.</source>
        <translation>--whole несумісний з --at і --view.</translation>
    </message>
    <message>
        <source>%1: name the picture with an extension such as .png.</source>
        <translation>%1: укажіть розширення зображення, наприклад .png.</translation>
    </message>
    <message>
        <source>[LEVEL|PROJECT]... [options]
       diorama render LEVEL OUT.png [options]
       diorama convert IN OUT [options]
       diorama check LEVEL... [--json]
       diorama play LEVEL --seconds S [options]
       diorama export canvas|phaser|arrays LEVEL DIR [options]
       diorama pack LEVEL DIR</source>
        <translation>[РІВЕНЬ|ПРОЄКТ]... [параметри]
              diorama render РІВЕНЬ ВИХІД.png [параметри]
              diorama convert ВХІД ВИХІД [параметри]
              diorama check РІВЕНЬ... [--json]
              diorama play РІВЕНЬ --seconds S [параметри]
              diorama export canvas|phaser|arrays РІВЕНЬ ТЕКА [параметри]
              diorama pack РІВЕНЬ ТЕКА</translation>
    </message>
    <message>
        <source>Opens the level or project, or else the last session, in the editor.
The commands need no display, and each has its own --help.</source>
        <translation>Відкриває в редакторі рівень або проєкт, а без них — останній сеанс.
Командам не потрібен дисплей, і кожна має власний --help.</translation>
    </message>
    <message>
        <source>there is no such file or command</source>
        <translation>немає такого файлу чи команди</translation>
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
            <numerusform>%n шар, від заднього до переднього: %1</numerusform>
            <numerusform>%n шари, від заднього до переднього: %1</numerusform>
            <numerusform>%n шарів, від заднього до переднього: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to locate later</source>
        <translation>Указати атлас пізніше</translation>
    </message>
    <message>
        <source>Choose a Sheet</source>
        <translation>Вибір атласу</translation>
    </message>
</context>
<context>
    <name>Backdrops</name>
    <message>
        <source>What you added is hidden from here. Drag it up into view, or lower its Position Y.</source>
        <translation>Доданого звідси не видно. Перетягніть його вище або зменште його позицію по Y.</translation>
    </message>
    <message>
        <source>Scaled by %L1 to fill the game view. The exports keep that; Tiled shows the pictures unscaled.</source>
        <translation>Масштаб %L1, щоб заповнити екран гри. В експорті він зберігається, а Tiled покаже зображення без нього.</translation>
    </message>
</context>
<context>
    <name>ClipboardActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Ви&amp;різати</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>вирізання</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копіювати</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставити</translation>
    </message>
    <message>
        <source>&amp;Delete Selection</source>
        <translation>Ви&amp;далити виділене</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>видалення</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Виділити в&amp;се</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Зняти виділення</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копіювання…</translation>
    </message>
    <message>
        <source>The selection was not copied.</source>
        <translation>Виділене не скопійовано.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Вставлення…</translation>
    </message>
    <message>
        <source>The clipboard could not be pasted.</source>
        <translation>Не вдалося вставити з буфера обміну.</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>додавання тайлсета</translation>
    </message>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>Цей шар заблоковано або приховано.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>вставлення</translation>
    </message>
</context>
<context>
    <name>CollisionDialog</name>
    <message>
        <source>Collision Shapes</source>
        <translation>Фігури колізій</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Редагування</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Об’єкт</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>додавання фігури</translation>
    </message>
    <message>
        <source>Fit a &amp;Box</source>
        <translation>Об&amp;вести рамкою</translation>
    </message>
    <message>
        <source>&amp;Fit an Outline</source>
        <translation>Обвести за &amp;контуром</translation>
    </message>
    <message>
        <source>Change Collision Shapes</source>
        <translation>зміну фігур колізій</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Команди</translation>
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
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Команд із такими словами немає.</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>Палітра команд</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Введіть назву команди</translation>
    </message>
</context>
<context>
    <name>ConflictBar</name>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Перезавантажити</translation>
    </message>
    <message>
        <source>Undo brings your version back</source>
        <translation>Скасування поверне вашу версію</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>Залишити &amp;мою версію</translation>
    </message>
    <message>
        <source>Saving will ask before it replaces the other version</source>
        <translation>Під час збереження програма запитає, чи замінювати іншу версію</translation>
    </message>
    <message>
        <source>%1 has been changed by another program, and has unsaved changes here.</source>
        <translation>Файл %1 змінила інша програма, а тут є незбережені зміни.</translation>
    </message>
</context>
<context>
    <name>DepthPanel</name>
    <message>
        <source>De&amp;pth</source>
        <translation>&amp;Глибина</translation>
    </message>
    <message>
        <source>&amp;Spread Speeds</source>
        <translation>&amp;Розподілити швидкості</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Розподілити</translation>
    </message>
    <message>
        <source>Give the selected layers speeds from far to near</source>
        <translation>Задати виділеним шарам швидкості від дальнього до ближнього</translation>
    </message>
    <message>
        <source>S&amp;ort by Speed</source>
        <translation>&amp;Упорядкувати за швидкістю</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Упорядкувати</translation>
    </message>
    <message>
        <source>Put slower layers behind faster ones: those selected, or else all</source>
        <translation>Поставити повільніші шари за швидшими: серед виділених або серед усіх</translation>
    </message>
    <message>
        <source>Make &amp;Reference</source>
        <translation>&amp;Зробити опорним</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Опорний</translation>
    </message>
    <message>
        <source>Give the current layer speed 1, and rescale the others to match</source>
        <translation>Задати поточному шару швидкість 1 і перерахувати решту</translation>
    </message>
    <message>
        <source>&amp;Haze…</source>
        <translation>С&amp;ерпанок…</translation>
    </message>
    <message>
        <source>Haze…</source>
        <translation>Серпанок…</translation>
    </message>
    <message>
        <source>Fade layers toward a colour by their distance</source>
        <translation>Розчиняти шари в кольорі: що далі, то сильніше</translation>
    </message>
    <message>
        <source>&amp;Line Up Here</source>
        <translation>&amp;Сумістити тут</translation>
    </message>
    <message>
        <source>Line Up</source>
        <translation>Сумістити</translation>
    </message>
    <message>
        <source>Move the selected layers so that at this camera they meet as they were drawn</source>
        <translation>Зсунути виділені шари, щоб за цього положення камери вони зійшлися, як їх намальовано</translation>
    </message>
    <message>
        <source>Shade What Is &amp;Never Seen</source>
        <translation>&amp;Штрихувати невидиме</translation>
    </message>
    <message>
        <source>Select two or more layers to spread their speeds.</source>
        <translation>Щоб розподілити швидкості, виділіть принаймні два шари.</translation>
    </message>
    <message>
        <source>Spread Speeds</source>
        <translation>розподіл швидкостей</translation>
    </message>
    <message>
        <source>Nothing to spread. The playfield and locked layers keep their speeds.</source>
        <translation>Нема чого розподіляти. Ігровий план і заблоковані шари зберігають свої швидкості.</translation>
    </message>
    <message>
        <source>Sort by Speed</source>
        <translation>сортування за швидкістю</translation>
    </message>
    <message>
        <source>Already in order, as far as groups and locks allow.</source>
        <translation>Усе вже впорядковано, наскільки дозволяють групи та блокування.</translation>
    </message>
    <message>
        <source>Select the layer that is to have speed 1.</source>
        <translation>Виділіть шар, який має отримати швидкість 1.</translation>
    </message>
    <message>
        <source>“%1” stands still, so no speed can be measured against it.</source>
        <translation>Шар «%1» нерухомий, тож відлічувати від нього швидкості не можна.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to change its speed.</source>
        <translation>Шар «%1» заблоковано. Розблокуйте його, щоб змінити швидкість.</translation>
    </message>
    <message>
        <source>Make Reference</source>
        <translation>вибір опорного шару</translation>
    </message>
    <message>
        <source>“%1” has speed 1 already.</source>
        <translation>Шар «%1» уже має швидкість 1.</translation>
    </message>
    <message>
        <source>Select two or more layers to line them up.</source>
        <translation>Щоб сумістити шари, виділіть принаймні два.</translation>
    </message>
    <message>
        <source>Line Up Here</source>
        <translation>суміщення шарів</translation>
    </message>
    <message>
        <source>These layers meet here already, or are locked.</source>
        <translation>Ці шари тут уже суміщено, або їх заблоковано.</translation>
    </message>
</context>
<context>
    <name>DepthView</name>
    <message>
        <source>Layers stand here by their distance from the camera.
Drop pictures on the scene to add backdrops.</source>
        <translation>Тут шари стоять за відстанню від камери.
Перетягніть зображення на сцену, щоб додати фони.</translation>
    </message>
    <message>
        <source>1× playfield</source>
        <translation>1× ігровий план</translation>
    </message>
    <message>
        <source>0× ∞</source>
        <translation>0× ∞</translation>
    </message>
    <message>
        <source>backwards</source>
        <translation>зворотний хід</translation>
    </message>
    <message>
        <source>Layers by depth</source>
        <translation>Шари за глибиною</translation>
    </message>
    <message>
        <source>Up and Down select a layer. Left brings it nearer and Right sends it farther.</source>
        <translation>Стрілки вгору та вниз вибирають шар. Стрілка ліворуч наближає його, праворуч — віддаляє.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заблоковано</translation>
    </message>
    <message>
        <source>Drag to change its speed; with Ctrl, finely</source>
        <translation>Тягніть, щоб змінити швидкість; із Ctrl — точніше</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to change its speed.</source>
        <translation>Шар «%1» заблоковано. Розблокуйте його, щоб змінити швидкість.</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>зміну швидкості</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>there is not enough memory</source>
        <translation>бракує пам’яті</translation>
    </message>
    <message>
        <source>being hidden</source>
        <translation>невидимість</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>непрозорість</translation>
    </message>
    <message>
        <source>tint</source>
        <translation>відтінок</translation>
    </message>
    <message>
        <source>blend mode</source>
        <translation>режим накладання</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>зміщення</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>швидкість</translation>
    </message>
    <message>
        <source>looping</source>
        <translation>зациклення</translation>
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
        <translation>властивості</translation>
    </message>
    <message>
        <source>“%1” is not a tile layer and is left out.</source>
        <translation>«%1» не є шаром тайлів, його пропущено.</translation>
    </message>
    <message>
        <source>the grouping of its layers</source>
        <translation>групування шарів</translation>
    </message>
    <message>
        <source>the flips and turns of its tiles</source>
        <translation>віддзеркалення й повороти тайлів</translation>
    </message>
    <message>
        <source>Arrays cannot hold this of “%1”: %2.</source>
        <translation>Для шару «%1» у масивах не зберігається: %2.</translation>
    </message>
    <message>
        <source>The animations, shapes and properties of the tiles of “%1” are left out.</source>
        <translation>Анімації, фігури та властивості тайлів із «%1» пропущено.</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>«%1» з %2</translation>
    </message>
    <message>
        <source>“%1” is not one sheet; the numbers follow its tiles&apos; ids.</source>
        <translation>«%1» не є єдиним атласом; номери відповідають ID його тайлів.</translation>
    </message>
    <message>
        <source>The tile size, margin, spacing and offset of “%1” are left out.</source>
        <translation>Розмір тайла, відступ, інтервал і зміщення тайлсета «%1» пропущено.</translation>
    </message>
    <message>
        <source>The numbers run on through several tilesets: %1.</source>
        <translation>Нумерація наскрізна для кількох тайлсетів: %1.</translation>
    </message>
    <message>
        <source>The arrays do not say that the grid is not orthogonal.</source>
        <translation>У масивах не зазначено, що сітка не ортогональна.</translation>
    </message>
    <message>
        <source>The arrays begin at cell %1, %2.</source>
        <translation>Масиви починаються з клітинки %1, %2.</translation>
    </message>
    <message>
        <source>The level&apos;s properties and background colour are left out.</source>
        <translation>Властивості й колір тла рівня пропущено.</translation>
    </message>
    <message>
        <source>the level has no tile layer to write</source>
        <translation>у рівні немає шару тайлів для запису</translation>
    </message>
    <message>
        <source>cells along one side</source>
        <translation>клітинок уздовж одного боку</translation>
    </message>
    <message>
        <source>cells in all layers</source>
        <translation>клітинок у всіх шарах</translation>
    </message>
    <message>
        <source>Layers from back to front. Tiles count from %1; %2 is empty.</source>
        <translation>Шари від заднього до переднього. Тайли нумеруються з %1; %2 — порожньо.</translation>
    </message>
    <message>
        <source>The layer “%1” is written as %2.</source>
        <translation>Шар «%1» записано як %2.</translation>
    </message>
    <message>
        <source>%1 is too large for a tile number</source>
        <translation>%1 — завеликий номер тайла</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайли</translation>
    </message>
    <message>
        <source>“%1” is not a tile number</source>
        <translation>«%1» не є номером тайла</translation>
    </message>
    <message>
        <source>the file ends inside an array</source>
        <translation>файл обривається всередині масиву</translation>
    </message>
    <message>
        <source>a comma is missing before this row</source>
        <translation>перед цим рядком бракує коми</translation>
    </message>
    <message>
        <source>a comma is missing before this number</source>
        <translation>перед цим числом бракує коми</translation>
    </message>
    <message>
        <source>a closing bracket is missing before this semicolon</source>
        <translation>перед цією крапкою з комою бракує закривної дужки</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>шарів</translation>
    </message>
    <message>
        <source>there is no array of tile numbers</source>
        <translation>немає масиву з номерами тайлів</translation>
    </message>
    <message>
        <source>there are no tile numbers</source>
        <translation>немає номерів тайлів</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>лапки не закрито</translation>
    </message>
    <message>
        <source>“%1” may be a decimal or have a thousands separator; save the cells as plain whole numbers</source>
        <translation>«%1» може бути дробом або числом із роздільником тисяч; збережіть клітинки як звичайні цілі числа</translation>
    </message>
    <message>
        <source>the tile data has fewer than %1 x %2 cells</source>
        <translation>у даних тайлів клітинок менше, ніж %1 × %2</translation>
    </message>
    <message>
        <source>the tile data has more than %1 x %2 cells</source>
        <translation>у даних тайлів клітинок більше, ніж %1 × %2</translation>
    </message>
    <message>
        <source>the tile data does not hold %1 x %2 cells</source>
        <translation>кількість клітинок у даних тайлів не дорівнює %1 × %2</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>об’єктів</translation>
    </message>
    <message>
        <source>levels of nesting in groups</source>
        <translation>рівнів вкладеності груп</translation>
    </message>
    <message>
        <source>the compressed data holds more than its stated size</source>
        <translation>стиснених даних більше за вказаний розмір</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>стиснені дані пошкоджено</translation>
    </message>
    <message>
        <source>the compressed data holds less than its stated size</source>
        <translation>стиснених даних менше за вказаний розмір</translation>
    </message>
    <message>
        <source>an object in braces was expected here</source>
        <translation>тут має бути об’єкт у фігурних дужках</translation>
    </message>
    <message>
        <source>a single value was expected</source>
        <translation>має бути одне значення</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>«%1» не є числом</translation>
    </message>
    <message>
        <source>%1 is not a whole number, or is too large</source>
        <translation>%1 не є цілим числом або завелике</translation>
    </message>
    <message>
        <source>true or false was expected</source>
        <translation>має бути true або false</translation>
    </message>
    <message>
        <source>a list of numbers was expected</source>
        <translation>має бути список чисел</translation>
    </message>
    <message>
        <source>a list in brackets was expected</source>
        <translation>має бути список у квадратних дужках</translation>
    </message>
    <message>
        <source>the text here is not UTF-8; save the file as UTF-8</source>
        <translation>текст тут не в UTF-8; збережіть файл в UTF-8</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл порожній</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object</source>
        <translation>це не XML і не об’єкт JSON</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>файл обривається</translation>
    </message>
    <message>
        <source>malformed XML: %1</source>
        <translation>помилка в XML: %1</translation>
    </message>
    <message>
        <source>there is more after the end of the document</source>
        <translation>після кінця документа є зайві дані</translation>
    </message>
    <message>
        <source>this is not a Tiled %1 but a “%2”</source>
        <translation>замість «%1» із Tiled тут «%2»</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>рівнів вкладеності</translation>
    </message>
    <message>
        <source>malformed JSON: %1</source>
        <translation>помилка в JSON: %1</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project; open the project&apos;s .ldtk file</source>
        <translation>це один рівень проєкту LDtk; відкрийте файл проєкту .ldtk</translation>
    </message>
    <message>
        <source>this is not an LDtk project</source>
        <translation>це не проєкт LDtk</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>у проєкті немає рівнів</translation>
    </message>
    <message>
        <source>there is no level “%1”; the levels are %2</source>
        <translation>рівня «%1» немає; є рівні %2</translation>
    </message>
    <message>
        <source>several levels are called “%1”: %2</source>
        <translation>назву «%1» мають кілька рівнів: %2</translation>
    </message>
    <message>
        <source>the level has neither layers nor a file of its own</source>
        <translation>рівень не має ні шарів, ні власного файлу</translation>
    </message>
    <message>
        <source>Only “%1”, the first of the project&apos;s %2 levels, is imported.</source>
        <translation>Імпортовано лише перший рівень проєкту, «%1» (усього рівнів: %2).</translation>
    </message>
    <message>
        <source>tiles in all tilesets</source>
        <translation>тайлів у всіх тайлсетах</translation>
    </message>
    <message>
        <source>The entity “%1” uses one of LDtk&apos;s built-in icons, so it is a plain shape here.</source>
        <translation>Сутність «%1» використовує вбудований значок LDtk, тому тут це проста фігура.</translation>
    </message>
    <message>
        <source>The tile of the entity “%1” lies outside its picture or repeats too often; it is a plain shape.</source>
        <translation>Тайл сутності «%1» лежить поза своїм зображенням або повторюється надто часто; вона стала простою фігурою.</translation>
    </message>
    <message>
        <source>The field “%1” points to an entity outside this level; it keeps that entity&apos;s iid.</source>
        <translation>Поле «%1» посилається на сутність поза цим рівнем; у ньому збережено її iid.</translation>
    </message>
    <message>
        <source>The field “%1” has an unknown type; it is kept as JSON text.</source>
        <translation>Тип поля «%1» невідомий; його збережено як текст JSON.</translation>
    </message>
    <message>
        <source>the project has no definition with this number</source>
        <translation>у проєкті немає визначення з таким номером</translation>
    </message>
    <message>
        <source>a number from %1 to %2 was expected</source>
        <translation>має бути число від %1 до %2</translation>
    </message>
    <message>
        <source>a list of %1 numbers up to %2 was expected</source>
        <translation>має бути список довжиною %1 із чисел, не більших за %2</translation>
    </message>
    <message>
        <source>The level is rounded up from %1 x %2 pixels to whole cells.</source>
        <translation>Розмір рівня, %1 × %2 px, округлено вгору до цілих клітинок.</translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation>Фонове зображення</translation>
    </message>
    <message>
        <source>Parallax scaling is kept as the layers&apos; scale, which Tiled does not show.</source>
        <translation>Масштабування паралакса збережено як масштаб шарів, якого Tiled не показує.</translation>
    </message>
    <message>
        <source>The layer “%1” is of the unknown kind “%2” and is left out.</source>
        <translation>Шар «%1» невідомого виду «%2» пропущено.</translation>
    </message>
    <message>
        <source>Auto-layer rules are not carried; the tiles they made are ordinary tiles.</source>
        <translation>Правила автошарів не перенесено; створені ними тайли стали звичайними.</translation>
    </message>
    <message>
        <source>a list of whole numbers was expected</source>
        <translation>має бути список цілих чисел</translation>
    </message>
    <message>
        <source>there are %1 values for %2 cells</source>
        <translation>значень — %1, а клітинок — %2</translation>
    </message>
    <message>
        <source>The layer “%1” has no tileset, so its tiles are left out.</source>
        <translation>Шар «%1» не має тайлсета, тому його тайли пропущено.</translation>
    </message>
    <message>
        <source>Tiles of “%1” that lie outside the level or their picture are left out: %2.</source>
        <translation>Пропущено тайли шару «%1», що лежать поза рівнем або своїм зображенням: %2.</translation>
    </message>
    <message>
        <source>Tiles of “%1” reach past the level&apos;s edge, where LDtk cuts them off.</source>
        <translation>Тайли шару «%1» виходять за край рівня, де LDtk їх обрізає.</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>Значення %1</translation>
    </message>
    <message>
        <source>Cut-outs</source>
        <translation>Вирізки</translation>
    </message>
    <message>
        <source>The picture of the tileset “%1” is not part of the project; grey squares stand in for its tiles.</source>
        <translation>Зображення тайлсета «%1» не входить до проєкту; замість його тайлів показано сірі квадрати.</translation>
    </message>
    <message>
        <source>Data on tiles that the edge of the tileset “%1” cuts short is left out.</source>
        <translation>Дані тайлів, обрізаних краєм тайлсета «%1», пропущено.</translation>
    </message>
    <message>
        <source>an embedded picture (it is saved beside the level as %1)</source>
        <translation>вбудоване зображення (воно зберігається поруч із рівнем як %1)</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture</source>
        <translation>файл не вдається прочитати як зображення</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>файл не знайдено</translation>
    </message>
    <message>
        <source>an embedded picture cannot be decoded</source>
        <translation>не вдається декодувати вбудоване зображення</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>у шаблоні немає об’єкта</translation>
    </message>
    <message>
        <source>files refer to each other in a cycle: %1</source>
        <translation>файли посилаються один на одного по колу: %1</translation>
    </message>
    <message>
        <source>an embedded picture</source>
        <translation>вбудоване зображення</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>не вдається записати: %1</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of 1 GiB</source>
        <translation>файл перевищив би межу в 1 ГіБ</translation>
    </message>
    <message>
        <source>the level itself is in this folder; choose another</source>
        <translation>у цій теці лежить сам рівень; виберіть іншу</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>це тека</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>не вдається прочитати файл</translation>
    </message>
    <message>
        <source>this is not a folder</source>
        <translation>це не тека</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не вдається створити теку</translation>
    </message>
    <message>
        <source>another program has made this file meanwhile</source>
        <translation>цей файл тим часом створила інша програма</translation>
    </message>
    <message>
        <source>pixels in the picture</source>
        <translation>пікселів у зображенні</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Зображення (%1)</translation>
    </message>
    <message>
        <source>this is not a Tiled project</source>
        <translation>це не проєкт Tiled</translation>
    </message>
    <message>
        <source>“%1” is not a list of names</source>
        <translation>«%1» не є списком назв</translation>
    </message>
    <message>
        <source>“%1” is not a list of objects</source>
        <translation>«%1» не є списком об’єктів</translation>
    </message>
    <message>
        <source>“%1” is not one that Tiled has</source>
        <translation>значення «%1» у Tiled немає</translation>
    </message>
    <message>
        <source>the ids of layers or objects are too large</source>
        <translation>ID шарів або об’єктів завеликі</translation>
    </message>
    <message>
        <source>this JSON file is not a Tiled map</source>
        <translation>цей файл JSON не є мапою Tiled</translation>
    </message>
    <message>
        <source>the map has no tilewidth or tileheight</source>
        <translation>мапа не має tilewidth або tileheight</translation>
    </message>
    <message>
        <source>“%1” is not a kind of layer</source>
        <translation>«%1» не є видом шару</translation>
    </message>
    <message>
        <source>a chunk lies outside a map that is not infinite</source>
        <translation>фрагмент лежить поза межами скінченної мапи</translation>
    </message>
    <message>
        <source>levels of nesting in a property</source>
        <translation>рівнів вкладеності у властивості</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false</source>
        <translation>«%1» — ні true, ні false</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>«%1» не є цілим числом</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2</source>
        <translation>%1 виходить за межу %2</translation>
    </message>
    <message>
        <source>“%1” is not a point like 3,4</source>
        <translation>«%1» не є точкою на зразок 3,4</translation>
    </message>
    <message>
        <source>tiles are numbered from 1</source>
        <translation>тайли нумеруються з 1</translation>
    </message>
    <message>
        <source>the tileset has a picture but no tile size</source>
        <translation>тайлсет має зображення, але не має розміру тайла</translation>
    </message>
    <message>
        <source>the unknown key “%1”</source>
        <translation>невідомий ключ «%1»</translation>
    </message>
    <message>
        <source>the unknown attribute “%1”</source>
        <translation>невідомий атрибут «%1»</translation>
    </message>
    <message>
        <source>XML comments and loose text</source>
        <translation>коментарі XML і текст між елементами</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt;</source>
        <translation>невідомий елемент &lt;%1&gt;</translation>
    </message>
    <message>
        <source>more besides</source>
        <translation>та інше</translation>
    </message>
    <message>
        <source>control characters in text</source>
        <translation>керівні символи в тексті</translation>
    </message>
    <message>
        <source>this is not a file</source>
        <translation>це не файл</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>такого файлу немає</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>файл перевищує межу в 1 ГіБ</translation>
    </message>
    <message>
        <source>the saved level could not be opened again: %1</source>
        <translation>збережений рівень не вдалося б відкрити знову: %1</translation>
    </message>
    <message>
        <source>the type of the class member “%1” (its value is kept)</source>
        <translation>тип поля класу «%1» (значення зберігається)</translation>
    </message>
    <message>
        <source>there are more %1 than the limit of %2</source>
        <translation>забагато %1 (межа — %2)</translation>
    </message>
    <message>
        <source>cells to search</source>
        <translation>клітинок для пошуку</translation>
    </message>
    <message>
        <source>the level has no tile numbers left</source>
        <translation>у рівні скінчилися номери тайлів</translation>
    </message>
    <message>
        <source>%1 haze</source>
        <translation>%1: серпанок</translation>
    </message>
    <message>
        <source>no cell of the level would be left</source>
        <translation>у рівні не лишилося б жодної клітинки</translation>
    </message>
    <message>
        <source>only an orthogonal level can be stretched</source>
        <translation>вставляти й видаляти ділянки можна лише в ортогональному рівні</translation>
    </message>
    <message>
        <source>a picture of %1 x %2 is over the limit of %3 pixels</source>
        <translation>зображення %1 × %2 перевищує межу в %3 px</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>пікселів</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>Багатокутники</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Об’єкти</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>Декорації</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монети</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Пастки</translation>
    </message>
    <message>
        <source>only an orthogonal level can hold baked terrain</source>
        <translation>запекти рельєф можна лише в ортогональному рівні</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>клітинок</translation>
    </message>
    <message>
        <source>the level&apos;s pictures, as scaled and tinted, are over the limit of %1 pixels</source>
        <translation>зображення рівня з урахуванням масштабу й відтінків перевищують межу в %1 px</translation>
    </message>
    <message>
        <source>a tile is too large, or too far from its cell, to be exported</source>
        <translation>тайл завеликий або надто далекий від своєї клітинки для експорту</translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Expor&amp;t</source>
        <translation>&amp;Експорт</translation>
    </message>
    <message>
        <source>&amp;Repeat Last Export</source>
        <translation>Повторити &amp;останній експорт</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Web Page (Canvas)…</source>
        <translation>&amp;Вебсторінка (Canvas)…</translation>
    </message>
    <message>
        <source>&amp;Phaser Project…</source>
        <translation>&amp;Проєкт Phaser…</translation>
    </message>
    <message>
        <source>Export &amp;Image…</source>
        <translation>&amp;Експорт зображення…</translation>
    </message>
    <message>
        <source>Export Arrays…</source>
        <translation>Експорт масивів…</translation>
    </message>
    <message>
        <source>Folder for the Web Page</source>
        <translation>Тека для вебсторінки</translation>
    </message>
    <message>
        <source>Folder for the Phaser Project</source>
        <translation>Тека для проєкту Phaser</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Експортувати</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Експортування…</translation>
    </message>
    <message>
        <source>The level was not exported.</source>
        <translation>Рівень не експортовано.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Експортовано до %1.</translation>
    </message>
    <message>
        <source>Open index.html there in a browser.</source>
        <translation>Відкрийте у браузері index.html із цієї теки.</translation>
    </message>
    <message>
        <source>%1 holds other files.</source>
        <translation>У теці %1 є інші файли.</translation>
    </message>
    <message>
        <source>The export can go into a folder of its own there, “%1”.</source>
        <translation>Для експорту там можна створити окрему теку «%1».</translation>
    </message>
    <message>
        <source>In Its &amp;Own Folder</source>
        <translation>В &amp;окрему теку</translation>
    </message>
    <message>
        <source>&amp;Among the Files</source>
        <translation>&amp;До цих файлів</translation>
    </message>
    <message>
        <source>%1 holds the export of “%2”.</source>
        <translation>У теку %1 експортовано рівень «%2».</translation>
    </message>
    <message>
        <source>“%1” would take its place. Files that you have edited stay.</source>
        <translation>Його місце займе «%1». Змінені вами файли залишаться.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Замінити</translation>
    </message>
    <message>
        <source>To play it, run these there and open %1 in a browser:</source>
        <translation>Щоб пограти, виконайте там ці команди й відкрийте у браузері %1:</translation>
    </message>
</context>
<context>
    <name>ExportFolder</name>
    <message>
        <source>the folder has no name</source>
        <translation>тека не має назви</translation>
    </message>
    <message>
        <source>this is a link or a file, where the export needs a folder</source>
        <translation>це посилання або файл, а для експорту потрібна тека</translation>
    </message>
    <message>
        <source>this list of exported files cannot be read; choose another folder</source>
        <translation>не вдається прочитати цей список експортованих файлів; виберіть іншу теку</translation>
    </message>
    <message>
        <source>the folder holds a %1 export; choose another folder</source>
        <translation>у теці лежить експорт %1; виберіть іншу теку</translation>
    </message>
    <message>
        <source>the export would replace this file; move it, or choose another folder</source>
        <translation>експорт замінив би цей файл; перемістіть його або виберіть іншу теку</translation>
    </message>
    <message>
        <source>%1 is out of date, but you have changed it, so it was left alone. Delete it to get the new one.</source>
        <translation>Файл %1 застарів, але ви його змінили, тому його залишено як є. Видаліть його, щоб отримати новий.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не вдається створити теку</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Tells your game what kind of thing this is</source>
        <translation>Повідомляє вашій грі, що це таке</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиція</translation>
    </message>
    <message>
        <source>Where the layer is on the screen while the camera is at the level&apos;s top-left</source>
        <translation>Місце шару на екрані, коли камера в лівому верхньому куті рівня</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Напис</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Зображення</translation>
    </message>
    <message>
        <source>It repeats both ways</source>
        <translation>Повторюється вздовж обох осей</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Repeats the layer for ever</source>
        <translation>Повторює шар нескінченно</translation>
    </message>
    <message>
        <source>0 stands still, 1 moves with the level, more rushes past in front</source>
        <translation>0 — стоїть на місці, 1 — рухається з рівнем, більше — проноситься попереду</translation>
    </message>
    <message>
        <source>Speed X</source>
        <translation>Швидкість X</translation>
    </message>
    <message>
        <source>Speed Y</source>
        <translation>Швидкість Y</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Період</translation>
    </message>
    <message>
        <source>Pixels from one repeat to the next. Enter 0 for the layer&apos;s own size.</source>
        <translation>Пікселів від одного повтору до наступного. 0 — розмір самого шару.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Дзеркало</translation>
    </message>
    <message>
        <source>Flips every other repeat, which hides any seam</source>
        <translation>Віддзеркалює кожен другий повтор, приховуючи шви</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Дрейф</translation>
    </message>
    <message>
        <source>Pixels per second that the layer moves by itself, right and down</source>
        <translation>На скільки пікселів за секунду шар сам рухається праворуч і вниз</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>The size of the layer&apos;s content, apart from its speed</source>
        <translation>Розмір вмісту шару, незалежно від його швидкості</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твердий</translation>
    </message>
    <message>
        <source>The hero collides with this layer in play</source>
        <translation>У грі герой наштовхується на цей шар</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозорість</translation>
    </message>
    <message>
        <source>0 is invisible, 1 is solid</source>
        <translation>0 — невидимий, 1 — непрозорий</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Відтінок</translation>
    </message>
    <message>
        <source>Multiplies the layer&apos;s colours</source>
        <translation>Множить кольори шару на цей колір</translation>
    </message>
    <message>
        <source>Size (tiles)</source>
        <translation>Розмір (тайли)</translation>
    </message>
    <message>
        <source>The level&apos;s width and height in tiles</source>
        <translation>Ширина й висота рівня в тайлах</translation>
    </message>
    <message>
        <source>Cell (px)</source>
        <translation>Клітинка (px)</translation>
    </message>
    <message>
        <source>The size of one cell of the level&apos;s grid</source>
        <translation>Розмір однієї клітинки сітки рівня</translation>
    </message>
    <message>
        <source>Game view (px)</source>
        <translation>Екран гри (px)</translation>
    </message>
    <message>
        <source>The game&apos;s screen in level pixels. Enter 0 for the default.</source>
        <translation>Екран гри в пікселях рівня. 0 — типове значення.</translation>
    </message>
    <message>
        <source>Other screens</source>
        <translation>Інші екрани</translation>
    </message>
    <message>
        <source>Other shapes that the game&apos;s screen may have at the same height, such as 4:3, 21:9</source>
        <translation>Інші формати екрана гри за тієї самої висоти, наприклад 4:3, 21:9</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Колір тла</translation>
    </message>
    <message>
        <source>The colour behind all layers</source>
        <translation>Колір позаду всіх шарів</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>У межах</translation>
    </message>
    <message>
        <source>The camera stops at the level&apos;s edges</source>
        <translation>Камера зупиняється біля країв рівня</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>По центру</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Justify</source>
        <translation>За шириною</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Угорі</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Посередині</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Унизу</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>In its layer, in pixels. A tile stands on this point; a shape hangs from it.</source>
        <translation>У пікселях свого шару. Тайл стоїть на цій точці, а фігура звисає з неї.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Розмір</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Degrees clockwise about its position</source>
        <translation>Градуси за годинниковою стрілкою навколо позиції об’єкта</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимий</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Size (px)</source>
        <translation>Розмір (px)</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Перенесення</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Колір</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Жирний</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Курсив</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Риска</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Знизу</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Поверх</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>Кернінг</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Вирівнювання</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Типово</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Вільна</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>За героєм</translation>
    </message>
    <message>
        <source>Auto-scroll</source>
        <translation>Автопрокручування</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Бігун</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Літун</translation>
    </message>
    <message>
        <source>Bouncer</source>
        <translation>М’яч</translation>
    </message>
    <message>
        <source>Pixels per second that the camera moves, right and down</source>
        <translation>На скільки пікселів за секунду камера рухається праворуч і вниз</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Scroll X</source>
        <translation>Рух по X</translation>
    </message>
    <message>
        <source>Scroll Y</source>
        <translation>Рух по Y</translation>
    </message>
    <message>
        <source>Border X</source>
        <translation>Відступ X</translation>
    </message>
    <message>
        <source>Border Y</source>
        <translation>Відступ Y</translation>
    </message>
    <message>
        <source>By default the camera follows the hero, and is free if there is none</source>
        <translation>Типово камера стежить за героєм, а без героя вона вільна</translation>
    </message>
    <message>
        <source>The camera rests until the hero comes this near to the view&apos;s edge. Enter -1 for a third of the view.</source>
        <translation>Камера стоїть, доки герой не підійде до краю екрана на цю відстань. -1 — третина екрана.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Згладжування</translation>
    </message>
    <message>
        <source>Seconds that the camera lags behind the hero</source>
        <translation>На скільки секунд камера відстає від героя</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Випередження</translation>
    </message>
    <message>
        <source>Pixels that the camera leads the hero by, and looks down in a long fall</source>
        <translation>На скільки пікселів камера випереджає героя та зазирає вниз під час довгого падіння</translation>
    </message>
    <message>
        <source>Snap to platforms</source>
        <translation>За платформами</translation>
    </message>
    <message>
        <source>A jump moves nothing; landing higher centres the camera again</source>
        <translation>Стрибок не рухає камеру; приземлення вище знову центрує її</translation>
    </message>
    <message>
        <source>Edge scrolling</source>
        <translation>Рух біля краю</translation>
    </message>
    <message>
        <source>The free camera moves when the pointer nears the view&apos;s edge</source>
        <translation>Вільна камера рухається, коли вказівник біля краю екрана</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>За пікселями</translation>
    </message>
    <message>
        <source>Rounds the camera and the hero to the game&apos;s pixels</source>
        <translation>Округлює положення камери й героя до пікселів гри</translation>
    </message>
    <message>
        <source>The camera while the hero is in this zone; by default the level&apos;s</source>
        <translation>Камера, доки герой у цій зоні; типово — як у рівні</translation>
    </message>
    <message>
        <source>The camera rests until the hero comes this near to the view&apos;s edge. Enter -1 for the level&apos;s.</source>
        <translation>Камера стоїть, доки герой не підійде до краю екрана на цю відстань. -1 — як у рівні.</translation>
    </message>
    <message>
        <source>The camera stops at the zone&apos;s edges</source>
        <translation>Камера зупиняється біля країв зони</translation>
    </message>
    <message>
        <source>Blend time</source>
        <translation>Перехід</translation>
    </message>
    <message>
        <source>Seconds that the camera takes to enter or leave the zone</source>
        <translation>За скільки секунд камера входить у зону або виходить із неї</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>A walker runs and jumps, a flyer follows the pointer, a bouncer plays by itself</source>
        <translation>Бігун бігає та стрибає, літун летить за вказівником, м’яч скаче сам</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Швидкість</translation>
    </message>
    <message>
        <source>Pixels per second. Enter 0 for 8 tiles.</source>
        <translation>Пікселів за секунду. 0 — це 8 тайлів.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Висота стрибка</translation>
    </message>
    <message>
        <source>Pixels. Enter 0 for three and a half tiles.</source>
        <translation>У пікселях. 0 — це три з половиною тайли.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Гравітація</translation>
    </message>
    <message>
        <source>Pixels per second squared. Enter 0 for 56 tiles.</source>
        <translation>Пікселів за секунду в квадраті. 0 — це 56 тайлів.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Час койота</translation>
    </message>
    <message>
        <source>Seconds after leaving a ledge in which a jump still works</source>
        <translation>Скільки секунд після сходження з уступу ще можна стрибнути</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Буфер стрибка</translation>
    </message>
    <message>
        <source>Seconds before landing in which a jump is remembered</source>
        <translation>За скільки секунд до приземлення запам’ятовується натискання стрибка</translation>
    </message>
    <message>
        <source>Variable jump</source>
        <translation>Гнучкий стрибок</translation>
    </message>
    <message>
        <source>Letting go of the key cuts the jump short</source>
        <translation>Якщо відпустити клавішу, стрибок урветься</translation>
    </message>
    <message>
        <source>Idle tile</source>
        <translation>Тайл спокою</translation>
    </message>
    <message>
        <source>A tile&apos;s id in the hero&apos;s tileset. Leave it empty for the tile of class “idle”.</source>
        <translation>ID тайла в тайлсеті героя. Порожньо — тайл класу «idle».</translation>
    </message>
    <message>
        <source>Run tile</source>
        <translation>Тайл бігу</translation>
    </message>
    <message>
        <source>A tile&apos;s id in the hero&apos;s tileset. Leave it empty for the tile of class “run”.</source>
        <translation>ID тайла в тайлсеті героя. Порожньо — тайл класу «run».</translation>
    </message>
    <message>
        <source>Jump tile</source>
        <translation>Тайл стрибка</translation>
    </message>
    <message>
        <source>A tile&apos;s id in the hero&apos;s tileset. Leave it empty for the tile of class “jump”.</source>
        <translation>ID тайла в тайлсеті героя. Порожньо — тайл класу «jump».</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Однобічний</translation>
    </message>
    <message>
        <source>The hero stands on it, and passes through from below and from the sides</source>
        <translation>Герой стоїть на ньому, але проходить наскрізь знизу та з боків</translation>
    </message>
    <message>
        <source>On the surface</source>
        <translation>На поверхні</translation>
    </message>
    <message>
        <source>Mid-corridor</source>
        <translation>Посеред коридору</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Щільність</translation>
    </message>
    <message>
        <source>0 scatters none, 1 puts one in every slot</source>
        <translation>0 — жодного, 1 — по одному на кожному відрізку</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Інтервал</translation>
    </message>
    <message>
        <source>The width of a slot in pixels</source>
        <translation>Ширина відрізка в пікселях</translation>
    </message>
    <message>
        <source>Clear start</source>
        <translation>Вільний старт</translation>
    </message>
    <message>
        <source>Pixels from the level&apos;s start that stay free</source>
        <translation>Скільки пікселів від початку рівня лишаються порожніми</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Місце</translation>
    </message>
    <message>
        <source>Without a corridor, all lie on the surface</source>
        <translation>Без коридору все лежить на поверхні</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Підйом</translation>
    </message>
    <message>
        <source>Pixels away from the surface. Only decorations can sink below 0.</source>
        <translation>Відстань від поверхні в пікселях. Нижче за 0 опускаються лише декорації.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Тайл</translation>
    </message>
    <message>
        <source>The tile&apos;s id in the tileset</source>
        <translation>ID тайла в тайлсеті</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Варіанти</translation>
    </message>
    <message>
        <source>How many tiles, from that one on, to pick among</source>
        <translation>Зі скількох тайлів вибирати, починаючи з цього</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Підлога</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Стеля</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Ламана</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Плавна</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>The same seed always gives the same land</source>
        <translation>Те саме зерно завжди дає той самий рельєф</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Бік</translation>
    </message>
    <message>
        <source>A floor is filled below its surface, a ceiling above</source>
        <translation>Підлога заповнюється під поверхнею, стеля — над нею</translation>
    </message>
    <message>
        <source>New each run</source>
        <translation>Щоразу нове</translation>
    </message>
    <message>
        <source>Draws a new seed for each run, in play and in exports</source>
        <translation>Вибирає нове зерно для кожного забігу, у грі та в експорті</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>How the vertices are joined</source>
        <translation>Як з’єднуються вершини</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Крок</translation>
    </message>
    <message>
        <source>Pixels from one vertex to the next</source>
        <translation>Пікселів від однієї вершини до наступної</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Діапазон</translation>
    </message>
    <message>
        <source>The surface&apos;s y stays between these. Drag their handles in the scene.</source>
        <translation>Координата y поверхні лишається в цих межах. Їхні маркери можна тягнути на сцені.</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Від</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Октави</translation>
    </message>
    <message>
        <source>Each one adds detail at half the step of the one before</source>
        <translation>Кожна додає деталі з удвічі меншим кроком, ніж попередня</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Нерівність</translation>
    </message>
    <message>
        <source>An octave&apos;s height, as a share of the one before</source>
        <translation>Висота октави як частка висоти попередньої</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Звуження</translation>
    </message>
    <message>
        <source>The share of the range that is lost with distance, as the wall closes in</source>
        <translation>Частка діапазону, що втрачається з відстанню, поки стіна насувається</translation>
    </message>
    <message>
        <source>Ramp length</source>
        <translation>Довжина звуження</translation>
    </message>
    <message>
        <source>The x at which the ramp is complete</source>
        <translation>Координата x, де звуження закінчується</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Мін. просвіт</translation>
    </message>
    <message>
        <source>The corridor is nowhere lower than this many pixels</source>
        <translation>Висота коридору ніде не менша за цю кількість пікселів</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Градієнт</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайли</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заповнення</translation>
    </message>
    <message>
        <source>The colour stands in for a picture or a terrain set that is missing</source>
        <translation>Колір замінює відсутнє зображення або набір місцевостей</translation>
    </message>
    <message>
        <source>The wall&apos;s colour, or the gradient&apos;s at the peaks</source>
        <translation>Колір стіни або колір градієнта на вершинах</translation>
    </message>
    <message>
        <source>Deep colour</source>
        <translation>Колір у глибині</translation>
    </message>
    <message>
        <source>The gradient&apos;s colour deep in the wall</source>
        <translation>Колір градієнта в глибині стіни</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глибина</translation>
    </message>
    <message>
        <source>Pixels from the peaks to the deep colour</source>
        <translation>Пікселів від вершин до кольору в глибині</translation>
    </message>
    <message>
        <source>Edge line</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>The colour of a line along the surface</source>
        <translation>Колір лінії вздовж поверхні</translation>
    </message>
    <message>
        <source>Edge width</source>
        <translation>Ширина краю</translation>
    </message>
    <message>
        <source>Pixels, all inside the wall</source>
        <translation>У пікселях, повністю всередині стіни</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматично</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Угорі ліворуч</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Угорі праворуч</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Унизу ліворуч</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Унизу праворуч</translation>
    </message>
    <message>
        <source>Its own size</source>
        <translation>Власний</translation>
    </message>
    <message>
        <source>The cell&apos;s size</source>
        <translation>За клітинкою</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Розтягнути</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>Зберігати пропорції</translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation>Якір об’єкта</translation>
    </message>
    <message>
        <source>The point of a tile object that its position names</source>
        <translation>Точка об’єкта-тайла, яку задає його позиція</translation>
    </message>
    <message>
        <source>Draw at</source>
        <translation>Розмір тайла</translation>
    </message>
    <message>
        <source>How large a tile is drawn on a tile layer</source>
        <translation>Якого розміру тайл малюється на шарі тайлів</translation>
    </message>
    <message>
        <source>How a tile fills a cell or an object of another shape</source>
        <translation>Як тайл заповнює клітинку або об’єкт іншої форми</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Імовірність</translation>
    </message>
    <message>
        <source>How often random mode and the terrain brush choose it, against the others</source>
        <translation>Як часто випадковий режим і пензель місцевості вибирають його порівняно з іншими</translation>
    </message>
    <message>
        <source>Duration (ms)</source>
        <translation>Тривалість (мс)</translation>
    </message>
    <message>
        <source>Of the selected frames, or of all if none is selected</source>
        <translation>Виділених кадрів, а якщо таких немає — усіх</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Зміщення</translation>
    </message>
    <message>
        <source>Pixels that every tile is drawn to the right and down</source>
        <translation>На скільки пікселів праворуч і вниз зсувається кожен тайл</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Дзеркалити</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Повертати</translation>
    </message>
    <message>
        <source>Only if needed</source>
        <translation>Лише за потреби</translation>
    </message>
    <message>
        <source>Tiles that fit as they are come first</source>
        <translation>Спершу беруться тайли, що пасують без змін</translation>
    </message>
</context>
<context>
    <name>FieldEditor</name>
    <message>
        <source>mixed</source>
        <translation>різні</translation>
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
        <translation>Без кольору</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Вибрати файл</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Вибір файлу</translation>
    </message>
    <message>
        <source>Choose one of the project&apos;s classes</source>
        <translation>Вибрати один із класів проєкту</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (невідомо)</translation>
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
        <translation>зміну поля «%1»</translation>
    </message>
    <message>
        <source>For Your Game</source>
        <translation>Для вашої гри</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Відкрити…</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>В&amp;ідкрити приклад</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Зберегти</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Зберегти &amp;як…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>З&amp;берегти все</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>З&amp;акрити</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Створити</translation>
    </message>
    <message>
        <source>&amp;Empty Level…</source>
        <translation>&amp;Порожній рівень…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Відкриття %1…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>Не вдалося відкрити %1.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>The level could not be made.</source>
        <translation>Не вдалося створити рівень.</translation>
    </message>
    <message>
        <source>Open Levels</source>
        <translation>Відкриття рівнів</translation>
    </message>
    <message>
        <source>Levels (*.tmx *.tmj *.json *.ldtk *.js *.csv);;All files (*)</source>
        <translation>Рівні (*.tmx *.tmj *.json *.ldtk *.js *.csv);;Усі файли (*)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Зберегти зміни в «%1»?</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Не зберігати</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Objects</source>
        <translation>Об’єкти</translation>
    </message>
</context>
<context>
    <name>Haze</name>
    <message>
        <source>Haze</source>
        <translation>Серпанок</translation>
    </message>
    <message>
        <source>&amp;Strength</source>
        <translation>&amp;Сила</translation>
    </message>
    <message>
        <source>Strength in percent</source>
        <translation>Сила у відсотках</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Колір</translation>
    </message>
</context>
<context>
    <name>HazeDialog</name>
    <message>
        <source>Haze</source>
        <translation>серпанок</translation>
    </message>
    <message>
        <source>Nothing to haze: no unlocked layer behind the playfield is slower than 1.</source>
        <translation>Серпанок нема на що накласти: за ігровим планом немає незаблокованих шарів, повільніших за 1.</translation>
    </message>
    <message>
        <source>Adds a see-through Haze layer in front of each backdrop. 0% takes them away.</source>
        <translation>Додає перед кожним фоном напівпрозорий шар «Серпанок». 0% прибирає їх.</translation>
    </message>
</context>
<context>
    <name>ImageExportDialog</name>
    <message>
        <source>Export Image</source>
        <translation>Експорт зображення</translation>
    </message>
    <message>
        <source>The game view, %1 × %2</source>
        <translation>Екран гри, %1 × %2</translation>
    </message>
    <message>
        <source>The whole level, without parallax</source>
        <translation>Увесь рівень, без паралакса</translation>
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
        <translation>Експортувати…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Зображення PNG (*.png)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Експортування…</translation>
    </message>
    <message>
        <source>The image was not exported.</source>
        <translation>Зображення не експортовано.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Експортовано до %1.</translation>
    </message>
</context>
<context>
    <name>ImportArrays</name>
    <message>
        <source>Import Arrays</source>
        <translation>Імпорт масивів</translation>
    </message>
    <message>
        <source>Tiles from</source>
        <translation>Джерело тайлів</translation>
    </message>
    <message>
        <source>Choose a Sheet…</source>
        <translation>Вибрати атлас…</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Розмір тайла</translation>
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
        <translation>Висота тайла</translation>
    </message>
    <message>
        <source>0 means empty, tiles count from 1</source>
        <translation>0 — порожньо, тайли нумеруються з 1</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Importing %1…</source>
        <translation>Імпортування %1…</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>Не вдалося імпортувати %1.</translation>
    </message>
    <message>
        <source>Import from LDtk</source>
        <translation>Імпорт із LDtk</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Рівень:</translation>
    </message>
    <message>
        <source>Not everything could be carried over:</source>
        <translation>Перенести вдалося не все:</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Буфер обміну</translation>
    </message>
    <message>
        <source>Paste Arrays</source>
        <translation>вставлення масивів</translation>
    </message>
    <message>
        <source>Arrays, tiles counted from 0 (*.js)</source>
        <translation>Масиви, тайли з 0 (*.js)</translation>
    </message>
    <message>
        <source>Arrays, 0 empty and tiles counted from 1 (*.js)</source>
        <translation>Масиви, 0 — порожньо, тайли з 1 (*.js)</translation>
    </message>
    <message>
        <source>Export Arrays</source>
        <translation>Експорт масивів</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Експортування…</translation>
    </message>
    <message>
        <source>The arrays were not exported.</source>
        <translation>Масиви не експортовано.</translation>
    </message>
    <message>
        <source>Exported. Arrays cannot hold everything:</source>
        <translation>Експортовано. Масиви вміщують не все:</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture</source>
        <translation>файл не вдається прочитати як зображення</translation>
    </message>
    <message>
        <source>Loading pictures…</source>
        <translation>Завантаження зображень…</translation>
    </message>
    <message>
        <source>No picture was added.</source>
        <translation>Не додано жодного зображення.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Інспектор</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>To &amp;Top of Screen</source>
        <translation>До верху &amp;екрана</translation>
    </message>
    <message>
        <source>To &amp;Bottom of Screen</source>
        <translation>До &amp;низу екрана</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Об’єкт</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
    <message>
        <source>Tiles outside the new size were removed. Undo brings them back.</source>
        <translation>Тайли поза новими межами видалено. Скасування поверне їх.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Гра</translation>
    </message>
</context>
<context>
    <name>KeyPointer</name>
    <message>
        <source>Keyboard Pointer</source>
        <translation>Вказівник із клавіатури</translation>
    </message>
    <message>
        <source>Pointer &amp;Left</source>
        <translation>Вказівник &amp;ліворуч</translation>
    </message>
    <message>
        <source>Pointer &amp;Right</source>
        <translation>Вказівник &amp;праворуч</translation>
    </message>
    <message>
        <source>Pointer &amp;Up</source>
        <translation>Вказівник у&amp;гору</translation>
    </message>
    <message>
        <source>Pointer &amp;Down</source>
        <translation>Вказівник у&amp;низ</translation>
    </message>
    <message>
        <source>&amp;Click</source>
        <translation>&amp;Клацнути</translation>
    </message>
    <message>
        <source>&amp;Start or End a Drag</source>
        <translation>Почати або &amp;завершити перетягування</translation>
    </message>
    <message>
        <source>Ri&amp;ght-click</source>
        <translation>Кл&amp;ацнути правою кнопкою</translation>
    </message>
</context>
<context>
    <name>Keymap</name>
    <message>
        <source>%1 opens the menu “%2”.</source>
        <translation>%1 відкриває меню «%2».</translation>
    </message>
    <message>
        <source>%1 is needed for moving around the scene and the window.</source>
        <translation>%1 використовується для пересування сценою та вікном.</translation>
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
        <translation>Притиснути шар до верху екрана</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Низ</translation>
    </message>
    <message>
        <source>Put the layer at the bottom of the screen</source>
        <translation>Притиснути шар до низу екрана</translation>
    </message>
    <message>
        <source>Align to Screen</source>
        <translation>вирівнювання за екраном</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n шар</numerusform>
            <numerusform>%n шари</numerusform>
            <numerusform>%n шарів</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a layer to tune it</source>
        <translation>Виділіть шар, щоб налаштувати його</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (заблоковано)</translation>
    </message>
</context>
<context>
    <name>LayerHand</name>
    <message>
        <source>Select a layer that is neither locked nor hidden to move it.</source>
        <translation>Виділіть незаблокований і неприхований шар, щоб рухати його.</translation>
    </message>
    <message>
        <source>Move Layers</source>
        <translation>переміщення шарів</translation>
    </message>
    <message>
        <source>Position %1, %2</source>
        <translation>Позиція %1, %2</translation>
    </message>
</context>
<context>
    <name>LayerModel</name>
    <message>
        <source>Move Layers</source>
        <translation>переміщення шарів</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>перейменування шару</translation>
    </message>
    <message>
        <source>Speed %1 across and %2 down, with its groups&apos;</source>
        <translation>Швидкість з урахуванням груп: %1 по горизонталі, %2 по вертикалі</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Зациклено</translation>
    </message>
    <message>
        <source>Shown. Click to hide, Shift+click to solo.</source>
        <translation>Видимий. Клацніть, щоб приховати; із Shift — щоб показати лише його.</translation>
    </message>
    <message>
        <source>Hidden. Click to show.</source>
        <translation>Приховано. Клацніть, щоб показати.</translation>
    </message>
    <message>
        <source>Locked. Click to unlock.</source>
        <translation>Заблоковано. Клацніть, щоб розблокувати.</translation>
    </message>
    <message>
        <source>Click to lock.</source>
        <translation>Клацніть, щоб заблокувати.</translation>
    </message>
</context>
<context>
    <name>LayerPanel</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Додати</translation>
    </message>
    <message>
        <source>&amp;Backdrops from Pictures…</source>
        <translation>&amp;Фони із зображень…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Tile Layer</source>
        <translation>Шар &amp;тайлів</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайли</translation>
    </message>
    <message>
        <source>&amp;Object Layer</source>
        <translation>Шар &amp;об’єктів</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Об’єкти</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Група</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Д&amp;ублювати</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Group Selected</source>
        <translation>&amp;Згрупувати</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Пере&amp;йменувати</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>&amp;Підняти</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Up</source>
        <translation>Ctrl+Shift+Up</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>&amp;Опустити</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Down</source>
        <translation>Ctrl+Shift+Down</translation>
    </message>
    <message>
        <source>Show or &amp;Hide</source>
        <translation>По&amp;казати або приховати</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>&amp;Лише виділені</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock</source>
        <translation>Заблокувати &amp;або розблокувати</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>&amp;Видалити</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>додавання шару</translation>
    </message>
    <message>
        <source>Duplicate Layers</source>
        <translation>дублювання шарів</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (копія)</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to delete it.</source>
        <translation>Шар «%1» заблоковано. Розблокуйте його, щоб видалити.</translation>
    </message>
    <message>
        <source>Delete Layers</source>
        <translation>видалення шарів</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>групування шарів</translation>
    </message>
    <message>
        <source>Raise Layers</source>
        <translation>підняття шарів</translation>
    </message>
    <message>
        <source>Lower Layers</source>
        <translation>опускання шарів</translation>
    </message>
    <message>
        <source>Lock Layers</source>
        <translation>блокування шарів</translation>
    </message>
    <message>
        <source>Unlock Layers</source>
        <translation>розблокування шарів</translation>
    </message>
    <message>
        <source>Show Layers</source>
        <translation>показ шарів</translation>
    </message>
    <message>
        <source>Hide Layers</source>
        <translation>приховування шарів</translation>
    </message>
</context>
<context>
    <name>LayerTreeView</name>
    <message>
        <source>Layers</source>
        <translation>Шари</translation>
    </message>
    <message>
        <source>Drop pictures here to add backdrops.</source>
        <translation>Перетягніть сюди зображення, щоб додати фони.</translation>
    </message>
</context>
<context>
    <name>LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Відкриті рівні</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Наступний рівень</translation>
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
        <translation>Попередній рівень</translation>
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
        <translation>Не відкрито знову, бо переміщено або видалено: %1</translation>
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
        <translation>&amp;Редагування</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Р&amp;івень</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>&amp;Шар</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>І&amp;нструменти</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Об’єкт</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель команд</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Інструменти</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Тайлсети</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глибина</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблеми</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Місцевості</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Шари</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Об’єкти</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проєкт</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Інспектор</translation>
    </message>
    <message>
        <source>Every new level and sample can be played at once with F5. You can also drop levels and pictures here.</source>
        <translation>У будь-який новий рівень чи приклад можна одразу зіграти, натиснувши F5. Сюди можна перетягувати рівні та зображення.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Не виконано: %1.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Збережено: %1</translation>
    </message>
    <message>
        <source>%1 was changed by another program and has been reloaded. Undo goes back.</source>
        <translation>Файл %1 змінила інша програма, і його перезавантажено. Скасування поверне попередню версію.</translation>
    </message>
    <message>
        <source>Save soon: no recovery copy could be written. %1</source>
        <translation>Збережіть роботу якнайшвидше: не вдалося записати копію для відновлення. %1</translation>
    </message>
    <message>
        <source>Add Backdrops</source>
        <translation>Додавання фонів</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Відновити &amp;незбережене…</translation>
    </message>
    <message>
        <source>No crash has left any unsaved work.</source>
        <translation>Незбереженої роботи після збоїв немає.</translation>
    </message>
    <message>
        <source>Gri&amp;d</source>
        <translation>&amp;Сітка</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>High&amp;light Selected Layers</source>
        <translation>П&amp;ідсвічувати виділені шари</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Мінімапа</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>П&amp;очаткова сторінка</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Ви&amp;йти</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>П&amp;осібник</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Diorama</source>
        <translation>&amp;Про Diorama</translation>
    </message>
    <message>
        <source>Diorama %1</source>
        <translation>Diorama %1</translation>
    </message>
    <message>
        <source>An editor for side-scrolling levels that shows what the player will see.
Free under the MIT licence.</source>
        <translation>Редактор рівнів для сайд-скролерів, що показує те, що побачить гравець.
Поширюється вільно за ліцензією MIT.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Про &amp;Qt</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Посібник</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Зміст</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Мінімапа</translation>
    </message>
    <message>
        <source>The arrows go by half a screen, Home and End to the ends of the level.</source>
        <translation>Стрілки зсувають на пів екрана, Home і End — до країв рівня.</translation>
    </message>
    <message>
        <source>Click or drag to go there</source>
        <translation>Клацніть або перетягніть, щоб перейти</translation>
    </message>
</context>
<context>
    <name>MissingBar</name>
    <message>
        <source>&amp;Locate Missing File…</source>
        <translation>Знай&amp;ти відсутній файл…</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Знайти…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) missing or unreadable: %1</source>
        <translation>
            <numerusform>%n файл не знайдено або не прочитано: %1</numerusform>
            <numerusform>%n файли не знайдено або не прочитано: %1</numerusform>
            <numerusform>%n файлів не знайдено або не прочитано: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Пошук файлу %1</translation>
    </message>
    <message>
        <source>%1 cannot stand in for %2.</source>
        <translation>%1 не може замінити %2.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Завантаження…</translation>
    </message>
    <message>
        <source>It cannot be read as a picture.</source>
        <translation>Файл не вдається прочитати як зображення.</translation>
    </message>
    <message>
        <source>Locate Files</source>
        <translation>пошук файлів</translation>
    </message>
</context>
<context>
    <name>NewLevel</name>
    <message>
        <source>New Level</source>
        <translation>Новий рівень</translation>
    </message>
    <message>
        <source>Level size</source>
        <translation>Розмір рівня</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Стовпці</translation>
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
        <translation>Рядки</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Розмір тайла</translation>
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
        <translation>Висота тайла</translation>
    </message>
    <message>
        <source>Game view</source>
        <translation>Екран гри</translation>
    </message>
    <message>
        <source>View width</source>
        <translation>Ширина екрана</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>Висота екрана</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сітка</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Ортогональна</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Ізометрична</translation>
    </message>
    <message>
        <source>Isometric, staggered</source>
        <translation>Ізометрична зі зсувом</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Шестикутна</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Нескінченний</translation>
    </message>
    <message>
        <source>The level grows wherever you paint</source>
        <translation>Рівень росте там, де ви малюєте</translation>
    </message>
</context>
<context>
    <name>NewTileset</name>
    <message>
        <source>New Tileset</source>
        <translation>Новий тайлсет</translation>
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
        <translation>Висота тайла</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Відступ</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Інтервал</translation>
    </message>
    <message>
        <source>Keep it in a file of its own, for other levels to share</source>
        <translation>Зберігати в окремому файлі, спільному з іншими рівнями</translation>
    </message>
</context>
<context>
    <name>NodeHand</name>
    <message>
        <source>Move Nodes</source>
        <translation>переміщення вузлів</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>додавання вузла</translation>
    </message>
    <message>
        <source>A polygon needs three nodes, and a line two.</source>
        <translation>Багатокутнику потрібні три вузли, а лінії — два.</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>видалення вузлів</translation>
    </message>
</context>
<context>
    <name>Object</name>
    <message>
        <source>Rectangle</source>
        <translation>Прямокутник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Еліпс</translation>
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
        <translation>Багатокутник</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Лінія</translation>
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
        <translation>Тягніть, щоб намалювати. Shift зрівнює сторони. Ctrl прив’язує до сітки.</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>В&amp;иділення об’єктів</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Drag objects or their handles. Shift adds to the selection. Ctrl snaps to the grid.</source>
        <translation>Тягніть об’єкти або їхні маркери. Shift додає до виділення. Ctrl прив’язує до сітки.</translation>
    </message>
    <message>
        <source>Edit N&amp;odes</source>
        <translation>Ре&amp;дагування вузлів</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Drag a polygon&apos;s nodes. Drag a midpoint to add one; right-click a node to remove it.</source>
        <translation>Тягніть вузли багатокутника. Потягніть середину сторони, щоб додати вузол; права кнопка видаляє вузол.</translation>
    </message>
    <message>
        <source>&amp;Tile Object</source>
        <translation>Об’&amp;єкт-тайл</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Click to place the picked tile as an object.</source>
        <translation>Клацніть, щоб поставити вибраний тайл як об’єкт.</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>П&amp;рямокутник</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>&amp;Ellipse</source>
        <translation>&amp;Еліпс</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>&amp;Polygon or Line</source>
        <translation>Багатокутник або &amp;лінія</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Click each node. Click the first to close it; Enter or right-click leaves it open.</source>
        <translation>Клацання ставить вузол, клацання на першому замикає контур. Enter або права кнопка — не замикати.</translation>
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
        <translation>Клацніть, щоб поставити точку.</translation>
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
        <translation>Клацніть або розтягніть рамку та введіть текст.</translation>
    </message>
    <message>
        <source>Duplicate Ob&amp;jects</source>
        <translation>Д&amp;ублювати об’єкти</translation>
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
        <translation>На &amp;передній план</translation>
    </message>
    <message>
        <source>&amp;Raise Objects</source>
        <translation>Підняти об’&amp;єкти</translation>
    </message>
    <message>
        <source>&amp;Lower Objects</source>
        <translation>&amp;Опустити об’єкти</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>&amp;На задній план</translation>
    </message>
    <message>
        <source>Move to &amp;Layer</source>
        <translation>Перенести &amp;на шар</translation>
    </message>
    <message>
        <source>Convert to Poly&amp;gon</source>
        <translation>Перетворити на &amp;багатокутник</translation>
    </message>
    <message>
        <source>Open or Close Pol&amp;ygon</source>
        <translation>Замкнути &amp;або розімкнути</translation>
    </message>
    <message>
        <source>Reset to Te&amp;mplate</source>
        <translation>&amp;Скинути до шаблону</translation>
    </message>
    <message>
        <source>Detac&amp;h from Template</source>
        <translation>Відв’язати від &amp;шаблону</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>&amp;Зсунути</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>переміщення об’єктів</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Ліворуч</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Праворуч</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Вгору</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>В&amp;низ</translation>
    </message>
    <message>
        <source>A Tile Left</source>
        <translation>На тайл ліворуч</translation>
    </message>
    <message>
        <source>A Tile Right</source>
        <translation>На тайл праворуч</translation>
    </message>
    <message>
        <source>A Tile Up</source>
        <translation>На тайл угору</translation>
    </message>
    <message>
        <source>A Tile Down</source>
        <translation>На тайл униз</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Прив’&amp;язка</translation>
    </message>
    <message>
        <source>&amp;Freely</source>
        <translation>&amp;Без прив’язки</translation>
    </message>
    <message>
        <source>To &amp;Pixels</source>
        <translation>До &amp;пікселів</translation>
    </message>
    <message>
        <source>To &amp;Quarter Tiles</source>
        <translation>До &amp;чвертей тайла</translation>
    </message>
    <message>
        <source>To the &amp;Grid</source>
        <translation>До &amp;сітки</translation>
    </message>
    <message>
        <source>Move Objects to Layer</source>
        <translation>перенесення об’єктів на шар</translation>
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
        <translation>Виділіть об’єкт, щоб змінити його</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n об’єкт</numerusform>
            <numerusform>%n об’єкти</numerusform>
            <numerusform>%n об’єктів</numerusform>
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
        <translation>%1, з %2</translation>
    </message>
</context>
<context>
    <name>ObjectListView</name>
    <message>
        <source>Show Object</source>
        <translation>показ об’єкта</translation>
    </message>
    <message>
        <source>Hide Object</source>
        <translation>приховування об’єкта</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Об’єкти</translation>
    </message>
    <message>
        <source>Select an object layer to list its objects here, or draw one with an object tool.</source>
        <translation>Виділіть шар об’єктів, щоб побачити тут його об’єкти, або намалюйте об’єкт інструментом.</translation>
    </message>
</context>
<context>
    <name>OpenLevel</name>
    <message>
        <source>Untitled</source>
        <translation>Без назви</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>перезавантаження</translation>
    </message>
    <message>
        <source>Follow Resized Sheets</source>
        <translation>припасування до нових атласів</translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>Pack into a Folder</source>
        <translation>Пакування в теку</translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation>Пакування %1…</translation>
    </message>
    <message>
        <source>%1 could not be packed.</source>
        <translation>Не вдалося запакувати %1.</translation>
    </message>
    <message>
        <source>Replace what the folder holds under the same name?</source>
        <translation>Замінити те, що лежить у теці під такою самою назвою?</translation>
    </message>
    <message>
        <source>Packed as %1.</source>
        <translation>Запаковано як %1.</translation>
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
        <translation>Панелі</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Наступна панель</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>&amp;Попередня панель</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F6</source>
        <translation>Ctrl+Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Скинути розташування</translation>
    </message>
    <message>
        <source>Hide Panels</source>
        <translation>Приховати панелі</translation>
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
        <translation>додавання об’єкта</translation>
    </message>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>Цей шар заблоковано або приховано.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets panel.</source>
        <translation>Виберіть тайл на панелі «Тайлсети».</translation>
    </message>
    <message>
        <source>Choose a template with Object &gt; Place Template.</source>
        <translation>Виберіть шаблон: «Об’єкт &gt; Розмістити шаблон».</translation>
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
        <translation>&amp;Грати</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Г&amp;рати звідси</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Зупинити</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Зупинити (Esc)</translation>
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
        <translation>&amp;Крок</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Slow &amp;Motion</source>
        <translation>&amp;Сповільнення</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Show &amp;Dead Zone</source>
        <translation>Показувати &amp;мертву зону</translation>
    </message>
    <message>
        <source>Show &amp;Bounds and Zones</source>
        <translation>Показувати межі &amp;й зони</translation>
    </message>
    <message>
        <source>Show &amp;Collision</source>
        <translation>Пок&amp;азувати колізії</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Show T&amp;rail</source>
        <translation>Показ&amp;увати слід</translation>
    </message>
    <message>
        <source>Show &amp;Jump Arc</source>
        <translation>П&amp;оказувати дугу стрибка</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>&amp;Add Hero</source>
        <translation>&amp;Додати героя</translation>
    </message>
    <message>
        <source>Add Hero</source>
        <translation>додавання героя</translation>
    </message>
    <message>
        <source>Add Camera &amp;Zone</source>
        <translation>Дода&amp;ти зону камери</translation>
    </message>
    <message>
        <source>Add Camera Zone</source>
        <translation>додавання зони камери</translation>
    </message>
    <message>
        <source>Use Selected &amp;Objects As</source>
        <translation>Роль &amp;виділених об’єктів</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>зміну класу</translation>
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
        <translation>&amp;Пастка</translation>
    </message>
    <message>
        <source>&amp;One-way Platform</source>
        <translation>&amp;Однобічна платформа</translation>
    </message>
    <message>
        <source>C&amp;amera Zone</source>
        <translation>&amp;Зона камери</translation>
    </message>
    <message>
        <source>No layer is marked Solid, so “%1” is used.</source>
        <translation>Жоден шар не позначено твердим, тому взято «%1».</translation>
    </message>
    <message>
        <source>There is nothing to stand on: select the ground&apos;s layer and tick Solid.</source>
        <translation>Немає на чому стояти: виділіть шар землі й позначте «Твердий».</translation>
    </message>
    <message>
        <source>Only orthogonal levels have a hero. The arrows move the camera.</source>
        <translation>Герой є лише в ортогональних рівнях. Стрілки рухають камеру.</translation>
    </message>
    <message>
        <source>The arrows move the camera.</source>
        <translation>Стрілки рухають камеру.</translation>
    </message>
    <message>
        <source>Shift+F5 puts a walker at the pointer.</source>
        <translation>Shift+F5 ставить бігуна під вказівник.</translation>
    </message>
    <message>
        <source>WASD steers the ball, and the arrows push the camera.</source>
        <translation>WASD керує м’ячем, стрілки штовхають камеру.</translation>
    </message>
    <message>
        <source>Steer with the pointer or the keys.</source>
        <translation>Керуйте вказівником або клавішами.</translation>
    </message>
    <message>
        <source>A and D run, Space jumps, and the arrows move the camera.</source>
        <translation>A і D — біг, пробіл — стрибок, стрілки рухають камеру.</translation>
    </message>
    <message>
        <source>The arrows or A and D run, and Space jumps.</source>
        <translation>Стрілки або A і D — біг, пробіл — стрибок.</translation>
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
        <translation>Зона камери</translation>
    </message>
</context>
<context>
    <name>PlayGuides</name>
    <message>
        <source>Change Dead Zone</source>
        <translation>зміну мертвої зони</translation>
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
            <numerusform>%n монети</numerusform>
            <numerusform>%n монет</numerusform>
        </translation>
    </message>
    <message>
        <source>Last run: %1 · %2</source>
        <translation>Минулий забіг: %1 · %2</translation>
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
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>Сполучення &amp;клавіш</translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>The language changes when Diorama is next started.</source>
        <translation>Мова зміниться під час наступного запуску Diorama.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Мова</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Налаштування…</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>П&amp;алітра команд…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Спол&amp;учення клавіш…</translation>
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
        <translation>Гори</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Хмари</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Платформер</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Ранер</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Літун</translation>
    </message>
    <message>
        <source>Tiles to paint, and a camera that follows</source>
        <translation>Тайли для малювання й камера, що стежить</translation>
    </message>
    <message>
        <source>Endless hills that scroll by themselves</source>
        <translation>Нескінченні пагорби, що рухаються самі</translation>
    </message>
    <message>
        <source>An endless corridor to steer through</source>
        <translation>Політ нескінченним коридором</translation>
    </message>
</context>
<context>
    <name>ProblemFixes</name>
    <message>
        <source>Choose a Folder for the Copy</source>
        <translation>Вибір теки для копії</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Записування…</translation>
    </message>
    <message>
        <source>The copy was not written.</source>
        <translation>Копію не записано.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Перевірка…</translation>
    </message>
    <message>
        <source>The level could not be checked.</source>
        <translation>Не вдалося перевірити рівень.</translation>
    </message>
</context>
<context>
    <name>ProblemWatcher</name>
    <message>
        <source>There is not enough memory to check the level.</source>
        <translation>Бракує пам’яті, щоб перевірити рівень.</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблеми</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Наступна проблема</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>&amp;Попередня проблема</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>&amp;Виправити проблему</translation>
    </message>
    <message>
        <source>No problems found. Gaps and seams that a player would see are listed here as you edit.</source>
        <translation>Проблем не знайдено. Прогалини та шви, які побачив би гравець, з’являються тут під час роботи.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Перевірка…</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Проблеми (%1)</translation>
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
        <translation>не читається</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
</context>
<context>
    <name>ProjectPanel</name>
    <message>
        <source>Pro&amp;ject</source>
        <translation>&amp;Проєкт</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Створити проєкт…</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Відкрити проєкт…</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Додати теку…</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Створити проєкт…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Відкрити &amp;проєкт…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Закрити проєкт</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Додати теку…</translation>
    </message>
    <message>
        <source>&amp;Remove Folder</source>
        <translation>&amp;Вилучити теку</translation>
    </message>
    <message>
        <source>Re&amp;fresh Levels</source>
        <translation>&amp;Оновити список рівнів</translation>
    </message>
    <message>
        <source>Pac&amp;k…</source>
        <translation>Запа&amp;кувати…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>Project commands</source>
        <translation>Команди проєкту</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>Не вдалося відкрити %1.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Відкриття %1…</translation>
    </message>
    <message>
        <source>Make a Project of a Folder</source>
        <translation>Створення проєкту з теки</translation>
    </message>
    <message>
        <source>%1 could not be made.</source>
        <translation>Не вдалося створити %1.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Відкриття проєкту</translation>
    </message>
    <message>
        <source>Tiled projects (*.%1)</source>
        <translation>Проєкти Tiled (*.%1)</translation>
    </message>
    <message>
        <source>Add a Folder to the Project</source>
        <translation>Додавання теки до проєкту</translation>
    </message>
    <message>
        <source>%1 could not be changed.</source>
        <translation>Не вдалося змінити %1.</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Не знайдено: %1</translation>
    </message>
    <message>
        <source>The folders hold too many files to look at them all.</source>
        <translation>У теках забагато файлів, щоб переглянути всі.</translation>
    </message>
    <message>
        <source>Find a level in %1</source>
        <translation>Знайти рівень у %1</translation>
    </message>
    <message>
        <source>A project lists your game&apos;s levels here, and brings its enums and classes to the inspector.</source>
        <translation>Проєкт показує тут рівні вашої гри й додає до інспектора її переліки та класи.</translation>
    </message>
    <message>
        <source>Looking for levels…</source>
        <translation>Пошук рівнів…</translation>
    </message>
    <message>
        <source>No levels yet. Save one in the project&apos;s folders, or add a folder that has some.</source>
        <translation>Рівнів поки немає. Збережіть рівень у теці проєкту або додайте теку з рівнями.</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>Відповідних рівнів немає.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>That name has the wrong extension for %1.</source>
        <translation>Розширення в цій назві не відповідає типу «%1».</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>і ще %n</numerusform>
            <numerusform>і ще %n</numerusform>
            <numerusform>і ще %n</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Бракує пам’яті.</translation>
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
        <translation>зміну типу властивості</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Перемістити &amp;вище</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Перемістити &amp;нижче</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Пере&amp;йменувати</translation>
    </message>
    <message>
        <source>&amp;Reset to Default</source>
        <translation>&amp;Скинути до типового</translation>
    </message>
    <message>
        <source>&amp;Reset to Inherited</source>
        <translation>&amp;Скинути до успадкованого</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ви&amp;далити</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>видалення властивості</translation>
    </message>
    <message>
        <source>Properties cannot be nested more than %1 deep.</source>
        <translation>Вкладеність властивостей не може перевищувати %1.</translation>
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
        <translation>Додати властивість</translation>
    </message>
    <message>
        <source>A property needs a name.</source>
        <translation>Властивість повинна мати назву.</translation>
    </message>
    <message>
        <source>There is a property named “%1” already.</source>
        <translation>Властивість із назвою «%1» уже є.</translation>
    </message>
    <message>
        <source>Diorama keeps a setting of its own under “%1”.</source>
        <translation>Під назвою «%1» Diorama зберігає власне налаштування.</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>перейменування властивості</translation>
    </message>
    <message>
        <source>Move Item</source>
        <translation>переміщення елемента</translation>
    </message>
    <message>
        <source>Change Property</source>
        <translation>зміну властивості</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>без назви</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>Показати ще</translation>
    </message>
    <message>
        <source>no such object</source>
        <translation>немає такого об’єкта</translation>
    </message>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
</context>
<context>
    <name>PropertyRow</name>
    <message>
        <source>Change or remove</source>
        <translation>Змінити або видалити</translation>
    </message>
    <message>
        <source>Show or hide what it holds</source>
        <translation>Показати або приховати вміст</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Додати поле</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Додати елемент</translation>
    </message>
    <message>
        <source>default</source>
        <translation>типово</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>успадковано</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n елемент</numerusform>
            <numerusform>%n елементи</numerusform>
            <numerusform>%n елементів</numerusform>
        </translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>різні</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>Назва типу</translation>
    </message>
    <message>
        <source>Text (string)</source>
        <translation>Текст (string)</translation>
    </message>
    <message>
        <source>Whole number (int)</source>
        <translation>Ціле число (int)</translation>
    </message>
    <message>
        <source>Number (float)</source>
        <translation>Число (float)</translation>
    </message>
    <message>
        <source>On or off (bool)</source>
        <translation>Так або ні (bool)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Колір</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Об’єкт</translation>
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
        <translation>Це не число.</translation>
    </message>
    <message>
        <source>Enter an object&apos;s id, or 0 for none.</source>
        <translation>Введіть ID об’єкта або 0, якщо об’єкта немає.</translation>
    </message>
    <message>
        <source>That is not a whole number that fits in 32 bits.</source>
        <translation>Потрібне ціле число, що вміщується у 32 біти.</translation>
    </message>
</context>
<context>
    <name>ReachShade</name>
    <message>
        <source>All of this layer can be seen</source>
        <translation>Цей шар можна побачити повністю</translation>
    </message>
    <message>
        <source>This layer is never seen</source>
        <translation>Цього шару ніколи не видно</translation>
    </message>
    <message>
        <source>%L1% of this layer is never seen</source>
        <translation>%L1% цього шару ніколи не видно</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Нещодавні &amp;файли</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Очистити список</translation>
    </message>
</context>
<context>
    <name>Recover</name>
    <message>
        <source>Unsaved Work</source>
        <translation>Незбережена робота</translation>
    </message>
    <message>
        <source>Diorama did not close properly, and has kept this work. Recovering it changes none of your files until you save.</source>
        <translation>Програма Diorama завершилася некоректно, але ця робота вціліла. Відновлення не змінить ваших файлів, доки ви її не збережете.</translation>
    </message>
    <message>
        <source>Unsaved levels</source>
        <translation>Незбережені рівні</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Untitled</source>
        <translation>Без назви</translation>
    </message>
    <message>
        <source>Its file has been saved since.</source>
        <translation>Відтоді його файл було збережено.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>відновлення</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Читання незбереженої роботи…</translation>
    </message>
    <message>
        <source>The unsaved work could not be read.</source>
        <translation>Не вдалося прочитати незбережену роботу.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Відновити</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Не зараз</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>Ви&amp;далити</translation>
    </message>
    <message>
        <source>Discard the selected work for good?</source>
        <translation>Видалити вибрану роботу назавжди?</translation>
    </message>
</context>
<context>
    <name>ReshapeActions</name>
    <message>
        <source>Not possible: %1.</source>
        <translation>Неможливо: %1.</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Змінити &amp;розмір…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>Обрізати &amp;за виділенням</translation>
    </message>
    <message>
        <source>Crop to C&amp;ontent</source>
        <translation>&amp;Обрізати за вмістом</translation>
    </message>
    <message>
        <source>&amp;Insert Stretch…</source>
        <translation>В&amp;ставити ділянку…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Delete Stretch…</source>
        <translation>Видалити &amp;ділянку…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Угорі ліворуч</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Угорі</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Угорі праворуч</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Посередині</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Унизу ліворуч</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Унизу</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Унизу праворуч</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>зміну розміру рівня</translation>
    </message>
    <message>
        <source>Crop Level</source>
        <translation>обрізання рівня</translation>
    </message>
    <message>
        <source>Insert Stretch</source>
        <translation>Вставлення ділянки</translation>
    </message>
    <message>
        <source>Delete Stretch</source>
        <translation>Видалення ділянки</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>Ку&amp;ди</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Звідки</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>row </source>
        <translation>рядок </translation>
    </message>
    <message>
        <source>column </source>
        <translation>стовпець </translation>
    </message>
</context>
<context>
    <name>ResizeLevel</name>
    <message>
        <source>Resize Level</source>
        <translation>Зміна розміру рівня</translation>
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
        <translation>&amp;Висота</translation>
    </message>
    <message>
        <source>Keep content at</source>
        <translation>Прив’язка вмісту</translation>
    </message>
    <message>
        <source>&amp;Remove objects that end up outside</source>
        <translation>Ви&amp;далити об’єкти, що опиняться зовні</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>Bouncing ball</source>
        <translation>М’яч-стрибунець</translation>
    </message>
    <message>
        <source>Canyon flight</source>
        <translation>Політ у каньйоні</translation>
    </message>
    <message>
        <source>Chicken run</source>
        <translation>Курячі перегони</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Краєвид</translation>
    </message>
    <message>
        <source>Night train</source>
        <translation>Нічний потяг</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>Файл %1 змінила інша програма.</translation>
    </message>
    <message>
        <source>Save replaces those changes. Save As keeps both.</source>
        <translation>«Зберегти» замінить ці зміни. «Зберегти як» залишить обидві версії.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Зберегти &amp;як…</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Мапа Tiled (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled JSON map (*.tmj *.json)</source>
        <translation>Мапа Tiled у JSON (*.tmj *.json)</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Збереження рівня</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that first, or choose another name.</source>
        <translation>Файл %1 відкрито в іншій вкладці. Закрийте її або виберіть іншу назву.</translation>
    </message>
    <message>
        <source>The name of a level must end in .tmx, .tmj or .json.</source>
        <translation>Назва рівня має закінчуватися на .tmx, .tmj або .json.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Збереження %1…</translation>
    </message>
    <message>
        <source>The format of %1 cannot hold:</source>
        <translation>У форматі файлу %1 не збережуться:</translation>
    </message>
    <message>
        <source>Saving replaces what another program has changed in:</source>
        <translation>Збереження замінить зміни іншої програми у файлах:</translation>
    </message>
    <message>
        <source>%1 is saved, but these files that it shows are no longer on disk:</source>
        <translation>Рівень %1 збережено, але цих його файлів більше немає на диску:</translation>
    </message>
    <message>
        <source>Choose a Folder for the Level and Its Art</source>
        <translation>Вибір теки для рівня та його графіки</translation>
    </message>
    <message>
        <source>Copying the sample…</source>
        <translation>Копіювання прикладу…</translation>
    </message>
    <message>
        <source>%1 was not saved. Your changes are still here.</source>
        <translation>Не вдалося зберегти %1. Ваші зміни досі тут.</translation>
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
        <translation>зміну розміру об’єктів</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>поворот об’єктів</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>переміщення об’єктів</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>Тайлів: %1 × %2</translation>
    </message>
    <message>
        <source>Cut Sheet</source>
        <translation>Нарізання атласу</translation>
    </message>
    <message>
        <source>Save Tileset</source>
        <translation>Збереження тайлсета</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj)</source>
        <translation>Тайлсети Tiled (*.tsx *.tsj)</translation>
    </message>
</context>
<context>
    <name>ShortcutEditor</name>
    <message>
        <source>Search by name or shortcut</source>
        <translation>Пошук за назвою або клавішами</translation>
    </message>
    <message>
        <source>&amp;Press Keys…</source>
        <translation>&amp;Призначити…</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>&amp;Очистити</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Скинути</translation>
    </message>
    <message>
        <source>Reset &amp;All…</source>
        <translation>Скинути &amp;всі…</translation>
    </message>
    <message>
        <source>Take &amp;It</source>
        <translation>П&amp;ерепризначити</translation>
    </message>
    <message>
        <source>Press the keys for “%1”. Esc cancels.</source>
        <translation>Натисніть клавіші для команди «%1». Esc — скасувати.</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”.</source>
        <translation>%1 уже призначено команді «%2».</translation>
    </message>
    <message>
        <source>Give every command its default shortcut?</source>
        <translation>Повернути всім командам типові сполучення клавіш?</translation>
    </message>
    <message>
        <source>Enter or a double click changes a shortcut. Changed ones are bold.</source>
        <translation>Enter або подвійне клацання змінює сполучення. Змінені виділено жирним.</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>New Level</source>
        <translation>Новий рівень</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Приклади</translation>
    </message>
    <message>
        <source>Recent Levels</source>
        <translation>Нещодавні рівні</translation>
    </message>
    <message>
        <source>Edit side-scrolling levels as the player will see them.</source>
        <translation>Редагуйте рівні сайд-скролерів такими, якими їх побачить гравець.</translation>
    </message>
    <message>
        <source>Empty Level…</source>
        <translation>Порожній рівень…</translation>
    </message>
    <message>
        <source>Your own size, grid and art</source>
        <translation>Власні розмір, сітка й графіка</translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation>Тут з’являться рівні, які ви відкриєте або збережете.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Відкрити…</translation>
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
        <translation>Підлога</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Коридор</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Стеля</translation>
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
        <translation>Вставлення ділянки</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Стовпці</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Рядки</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>&amp;Кількість</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>Ку&amp;ди</translation>
    </message>
</context>
<context>
    <name>Survey</name>
    <message>
        <source>Move Right %1 px</source>
        <translation>Зсунути праворуч на %1 px</translation>
    </message>
    <message>
        <source>Move Left %1 px</source>
        <translation>Зсунути ліворуч на %1 px</translation>
    </message>
    <message>
        <source>Move Down %1 px</source>
        <translation>Зсунути вниз на %1 px</translation>
    </message>
    <message>
        <source>Move Up %1 px</source>
        <translation>Зсунути вгору на %1 px</translation>
    </message>
    <message>
        <source>“%1” is %2 px long but repeats every %3 px, which leaves a space.</source>
        <translation>Шар «%1» завдовжки %2 px повторюється через кожні %3 px, тому лишається прогалина.</translation>
    </message>
    <message>
        <source>Make the period as long as the layer.</source>
        <translation>Зробіть період рівним довжині шару.</translation>
    </message>
    <message>
        <source>Close the Spaces</source>
        <translation>Прибрати проміжки</translation>
    </message>
    <message>
        <source>“%1” runs out at its right edge.</source>
        <translation>Шар «%1» обривається з правого краю.</translation>
    </message>
    <message>
        <source>“%1” runs out at its left edge.</source>
        <translation>Шар «%1» обривається з лівого краю.</translation>
    </message>
    <message>
        <source>“%1” runs out at its bottom edge.</source>
        <translation>Шар «%1» обривається з нижнього краю.</translation>
    </message>
    <message>
        <source>“%1” runs out at its top edge.</source>
        <translation>Шар «%1» обривається з верхнього краю.</translation>
    </message>
    <message>
        <source>Nothing limits how far it moves: keep the camera in bounds, or give the layer a vertical speed of 0.</source>
        <translation>Його зсув нічим не обмежено: тримайте камеру в межах або задайте шару швидкість 0 по вертикалі.</translation>
    </message>
    <message>
        <source>No size is enough, as nothing limits how far it moves: loop it.</source>
        <translation>Його зсув нічим не обмежено, тож жодного розміру не вистачить: зацикліть його.</translation>
    </message>
    <message>
        <source>It is large enough, but in the wrong place.</source>
        <translation>Розміру вистачає, але шар не на місці.</translation>
    </message>
    <message>
        <source>Move it down, or extend it downward, by %1 px.</source>
        <translation>Зсуньте або подовжте його вниз на %1 px.</translation>
    </message>
    <message>
        <source>It is %1 px wide and needs %2 px: enlarge it, or loop it.</source>
        <translation>Його ширина %1 px, а потрібно %2 px: збільште або зацикліть його.</translation>
    </message>
    <message>
        <source>It is %1 px high and needs %2 px: enlarge it, or loop it.</source>
        <translation>Його висота %1 px, а потрібно %2 px: збільште або зацикліть його.</translation>
    </message>
    <message>
        <source>Loop It</source>
        <translation>Зациклити</translation>
    </message>
    <message>
        <source>Loop Vertically</source>
        <translation>Зациклити по вертикалі</translation>
    </message>
    <message>
        <source>“%1” lies off the screen wherever the camera goes. Move it into view.</source>
        <translation>Шар «%1» лишається поза екраном, хоч де була б камера. Пересуньте його в кадр.</translation>
    </message>
    <message>
        <source>Send “%1” Behind</source>
        <translation>Прибрати «%1» назад</translation>
    </message>
    <message>
        <source>Bring It Forward</source>
        <translation>Винести наперед</translation>
    </message>
    <message>
        <source>The hero starts out of sight, behind “%1”. Put the hero&apos;s layer in front.</source>
        <translation>На початку героя не видно за шаром «%1». Розмістіть шар героя попереду.</translation>
    </message>
    <message>
        <source>“%1” is never seen: “%2” covers all of it. Change their order, or remove one.</source>
        <translation>Шар «%1» ніколи не видно: його повністю закриває «%2». Поміняйте їх місцями або видаліть один.</translation>
    </message>
    <message>
        <source>The first is number %1, in column %2 and row %3.</source>
        <translation>Перший — номер %1, у стовпці %2 і рядку %3.</translation>
    </message>
    <message>
        <source>The first is number %1, on object %2.</source>
        <translation>Перший — номер %1, в об’єкта %2.</translation>
    </message>
    <message>
        <source>“%1” has tiles that no tileset holds (%2 in all).</source>
        <translation>У шарі «%1» є тайли, яких немає в жодному тайлсеті (усього %2).</translation>
    </message>
    <message>
        <source>Add the tileset, or clear them.</source>
        <translation>Додайте тайлсет або зітріть їх.</translation>
    </message>
    <message>
        <source>Clear Those Tiles</source>
        <translation>Стерти ці тайли</translation>
    </message>
    <message>
        <source>%1 cannot be read. Repair it, or point the level at another file.</source>
        <translation>Не вдається прочитати %1. Виправте файл або вкажіть інший.</translation>
    </message>
    <message>
        <source>%1 is missing. Put it back, or point the level at its new place.</source>
        <translation>Файл %1 не знайдено. Поверніть його або вкажіть, де він тепер.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Знайти…</translation>
    </message>
    <message>
        <source>Sort by Speed</source>
        <translation>Упорядкувати за швидкістю</translation>
    </message>
    <message>
        <source>“%1” has speed %2, so it looks far away, yet it covers “%3”.</source>
        <translation>Шар «%1» має швидкість %2, тому здається далеким, але закриває «%3».</translation>
    </message>
    <message>
        <source>Put it behind, or make it faster than 1.</source>
        <translation>Приберіть його назад або задайте швидкість понад 1.</translation>
    </message>
    <message>
        <source>Make its left and right edges match, or mirror it.</source>
        <translation>Узгодьте його лівий і правий краї або ввімкніть віддзеркалення.</translation>
    </message>
    <message>
        <source>Make its top and bottom edges match, or mirror it.</source>
        <translation>Узгодьте його верхній і нижній краї або ввімкніть віддзеркалення.</translation>
    </message>
    <message>
        <source>“%1” has a seam where it repeats.</source>
        <translation>Шар «%1» має шов на стику повторів.</translation>
    </message>
    <message>
        <source>Mirror It</source>
        <translation>Віддзеркалити</translation>
    </message>
    <message>
        <source>Make Seamless Copy</source>
        <translation>Створити безшовну копію</translation>
    </message>
    <message>
        <source>Tileset “%7” has no tiles: its sheet of %5 × %6 px has no room for one of %1 × %2 px with margin %3 and spacing %4. Give it a smaller tile size.</source>
        <translation>У тайлсеті «%7» немає тайлів: в атлас %5 × %6 px не вміщується тайл %1 × %2 px з відступом %3 і проміжком %4. Зменште розмір тайла.</translation>
    </message>
    <message>
        <source>Tileset “%5” is cut into tiles of %1 × %2 px with margin %3 and spacing %4, which runs through its art.</source>
        <translation>Тайлсет «%5» нарізано на тайли %1 × %2 px з відступом %3 і проміжком %4, і розрізи йдуть по малюнку.</translation>
    </message>
    <message>
        <source>The sheet fits tiles of %1 × %2 px with margin %3 and spacing %4.</source>
        <translation>Атласу підходять тайли %1 × %2 px з відступом %3 і проміжком %4.</translation>
    </message>
    <message>
        <source>Cut It That Way</source>
        <translation>Нарізати так</translation>
    </message>
    <message>
        <source>The backdrops from “%1” to “%2” all move at speed 1, so the scene has no depth. Make the far ones slower.</source>
        <translation>Усі фони від «%1» до «%2» рухаються зі швидкістю 1, тому сцена не має глибини. Сповільніть дальні.</translation>
    </message>
    <message>
        <source>Spread the Speeds</source>
        <translation>Розподілити швидкості</translation>
    </message>
    <message>
        <source>“%1” is solid but has speed %2 across and %3 down, so the hero collides where it is not drawn. Give it speed 1.</source>
        <translation>Шар «%1» твердий, але має швидкість %2 по горизонталі та %3 по вертикалі, тому герой стикається з ним не там, де його намальовано. Задайте швидкість 1.</translation>
    </message>
    <message>
        <source>“%1” is solid but drifts, so the hero collides where it is not drawn. Give it speed 1 and no drift.</source>
        <translation>Шар «%1» твердий, але дрейфує, тому герой стикається з ним не там, де його намальовано. Задайте швидкість 1 і приберіть дрейф.</translation>
    </message>
    <message>
        <source>Set Speed 1</source>
        <translation>Задати швидкість 1</translation>
    </message>
    <message>
        <source>The parallax origin is at x = %1 and y = %2. Tiled 1.11 and later read it with the opposite sign, and draw layers up to %3 px away from where they are here. An origin of 0 looks alike everywhere.</source>
        <translation>Початок відліку паралакса: x = %1, y = %2. Tiled 1.11 і новіші читають його з протилежним знаком і малюють шари зі зсувом до %3 px. З нульовим початком відліку рівень усюди має однаковий вигляд.</translation>
    </message>
    <message>
        <source>Fold into Offsets</source>
        <translation>Перенести у зміщення</translation>
    </message>
    <message>
        <source>It shows after %1 s, with the camera at x = %2 and y = %3.</source>
        <translation>Це видно через %1 с, коли камера в точці x = %2, y = %3.</translation>
    </message>
    <message>
        <source>It shows with the camera at x = %1 and y = %2.</source>
        <translation>Це видно, коли камера в точці x = %1, y = %2.</translation>
    </message>
    <message>
        <source>It shows after %1 s on a screen of %2 × %3, with the camera at x = %4 and y = %5.</source>
        <translation>Це видно через %1 с на екрані %2 × %3, коли камера в точці x = %4, y = %5.</translation>
    </message>
    <message>
        <source>It shows on a screen of %1 × %2, with the camera at x = %3 and y = %4.</source>
        <translation>Це видно на екрані %1 × %2, коли камера в точці x = %3, y = %4.</translation>
    </message>
</context>
<context>
    <name>TemplateActions</name>
    <message>
        <source>Place a Template</source>
        <translation>Розміщення шаблону</translation>
    </message>
    <message>
        <source>Object templates (*.tx *.tj)</source>
        <translation>Шаблони об’єктів (*.tx *.tj)</translation>
    </message>
    <message>
        <source>Place Template…</source>
        <translation>Розмістити шаблон…</translation>
    </message>
    <message>
        <source>Shift+J</source>
        <translation>Shift+J</translation>
    </message>
    <message>
        <source>Click to place an instance of the template.</source>
        <translation>Клацніть, щоб поставити екземпляр шаблону.</translation>
    </message>
    <message>
        <source>Sa&amp;ve as Template…</source>
        <translation>Збере&amp;гти як шаблон…</translation>
    </message>
    <message>
        <source>Reading the template…</source>
        <translation>Читання шаблону…</translation>
    </message>
    <message>
        <source>The template could not be read.</source>
        <translation>Не вдалося прочитати шаблон.</translation>
    </message>
    <message>
        <source>A template&apos;s tile must come from a tileset with a file of its own.</source>
        <translation>Тайл шаблону має бути з тайлсета, що зберігається в окремому файлі.</translation>
    </message>
    <message>
        <source>&amp;Move Tileset to a File…</source>
        <translation>&amp;Винести тайлсет у файл…</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>Збереження шаблону</translation>
    </message>
    <message>
        <source>object</source>
        <translation>object</translation>
    </message>
    <message>
        <source>Saving the template…</source>
        <translation>Збереження шаблону…</translation>
    </message>
    <message>
        <source>The template was not saved.</source>
        <translation>Шаблон не збережено.</translation>
    </message>
    <message>
        <source>Make Template</source>
        <translation>створення шаблону</translation>
    </message>
</context>
<context>
    <name>TerrainActions</name>
    <message>
        <source>Endless &amp;Floor</source>
        <translation>Нескінченна &amp;підлога</translation>
    </message>
    <message>
        <source>Add Endless Floor</source>
        <translation>додавання нескінченної підлоги</translation>
    </message>
    <message>
        <source>Endless &amp;Corridor</source>
        <translation>Нескінченний &amp;коридор</translation>
    </message>
    <message>
        <source>Add Endless Corridor</source>
        <translation>додавання нескінченного коридору</translation>
    </message>
    <message>
        <source>Endless &amp;Ridge</source>
        <translation>Нескінченний &amp;хребет</translation>
    </message>
    <message>
        <source>Add Endless Ridge</source>
        <translation>додавання нескінченного хребта</translation>
    </message>
    <message>
        <source>Endless Terra&amp;in</source>
        <translation>Нескінченний &amp;рельєф</translation>
    </message>
    <message>
        <source>New &amp;Seed</source>
        <translation>&amp;Нове зерно</translation>
    </message>
    <message>
        <source>&amp;Bake…</source>
        <translation>&amp;Запекти…</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>зміну зерна</translation>
    </message>
    <message>
        <source>Bake Endless Terrain</source>
        <translation>Запікання рельєфу</translation>
    </message>
    <message>
        <source>Replaces the terrain, both walls of a corridor, with ordinary layers that you can edit.</source>
        <translation>Замінює рельєф (у коридорі — обидві стіни) звичайними шарами, які можна редагувати.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;From x</source>
        <translation>&amp;Починаючи з x</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Довжина</translation>
    </message>
    <message>
        <source>Tiles with collision shapes</source>
        <translation>Тайли з фігурами колізій</translation>
    </message>
    <message>
        <source>Polygons, over tiles for the look</source>
        <translation>Багатокутники поверх тайлів</translation>
    </message>
    <message>
        <source>&amp;Make</source>
        <translation>&amp;Створити</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Запекти</translation>
    </message>
    <message>
        <source>Save the Baked Tiles</source>
        <translation>Збереження запечених тайлів</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Зображення PNG (*.png)</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Запікання…</translation>
    </message>
    <message>
        <source>The terrain could not be baked.</source>
        <translation>Не вдалося запекти рельєф.</translation>
    </message>
    <message>
        <source>Bake Terrain</source>
        <translation>запікання рельєфу</translation>
    </message>
</context>
<context>
    <name>TerrainForm</name>
    <message>
        <source>Endless Terrain</source>
        <translation>Нескінченний рельєф</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монети</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Пастки</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>Декорації</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Немає</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The level has none</source>
        <translation>У рівні їх немає</translation>
    </message>
    <message>
        <source>The level’s first</source>
        <translation>Перший у рівні</translation>
    </message>
    <message>
        <source>None (plain shapes)</source>
        <translation>Немає (прості фігури)</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Стеля</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>Місцевість</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Тайлсет</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>зміну поля «%1»</translation>
    </message>
    <message>
        <source>Pick a new seed</source>
        <translation>Вибрати нове зерно</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>зміну зерна</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>різні</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>не знайдено</translation>
    </message>
</context>
<context>
    <name>TerrainHandles</name>
    <message>
        <source>Change Range</source>
        <translation>зміну діапазону</translation>
    </message>
    <message>
        <source>min %L1</source>
        <translation>мін. %L1</translation>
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
        <translation>Тайли</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Тайлсет</translation>
    </message>
    <message>
        <source>The Terrain Brush May</source>
        <translation>Пензель місцевості може</translation>
    </message>
    <message>
        <source>%1 — Tile Editor</source>
        <translation>%1 — Редактор тайлів</translation>
    </message>
    <message>
        <source>Tile Editor</source>
        <translation>Редактор тайлів</translation>
    </message>
    <message>
        <source>Pick tiles in the Tilesets panel</source>
        <translation>Виберіть тайли на панелі «Тайлсети»</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Тайл %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n тайл</numerusform>
            <numerusform>%n тайли</numerusform>
            <numerusform>%n тайлів</numerusform>
        </translation>
    </message>
    <message>
        <source>This tileset is kept in the level.</source>
        <translation>Цей тайлсет зберігається в рівні.</translation>
    </message>
    <message>
        <source>Saving the level saves changes to %1, for all levels that use it.</source>
        <translation>Разом із рівнем зміни буде збережено в %1 — для всіх рівнів, що його використовують.</translation>
    </message>
</context>
<context>
    <name>TileHand</name>
    <message>
        <source>Move Selection</source>
        <translation>переміщення виділення</translation>
    </message>
    <message>
        <source>Add a tile layer to paint on.</source>
        <translation>Щоб малювати, додайте шар тайлів.</translation>
    </message>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>Цей шар заблоковано або приховано.</translation>
    </message>
    <message>
        <source>Pick tiles in the Tilesets panel, or right-click in the level.</source>
        <translation>Виберіть тайли на панелі «Тайлсети» або правою кнопкою в рівні.</translation>
    </message>
    <message>
        <source>Pick a terrain in the Terrains panel, or make one there.</source>
        <translation>Виберіть або створіть місцевість на панелі «Місцевості».</translation>
    </message>
</context>
<context>
    <name>TileNotice</name>
    <message>
        <source>Follow Resized Sheets</source>
        <translation>припасування до нових атласів</translation>
    </message>
    <message>
        <source>A tileset has another number of tiles than before, and the level has been updated. It looks the same.</source>
        <translation>У тайлсеті змінилася кількість тайлів, і рівень оновлено. Його вигляд не змінився.</translation>
    </message>
    <message>
        <source>Keep Old Numbers</source>
        <translation>Залишити старі номери</translation>
    </message>
    <message>
        <source>Keep Tile Numbers</source>
        <translation>збереження номерів тайлів</translation>
    </message>
    <message>
        <source>For a level that was painted with the sheet as it is now</source>
        <translation>Для рівня, намальованого вже з теперішнім атласом</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>%1: the sheet has another width, so tiles were renumbered to keep their look.</source>
        <translation>%1: ширина атласу змінилася, тож тайли перенумеровано, щоб зберегти їхній вигляд.</translation>
    </message>
    <message numerus="yes">
        <source>%n placed tile(s) lay in columns that are gone. Undo brings them back.</source>
        <translation>
            <numerusform>%n розміщений тайл був зі стовпців, яких уже немає. Скасування все поверне.</numerusform>
            <numerusform>%n розміщені тайли були зі стовпців, яких уже немає. Скасування поверне їх.</numerusform>
            <numerusform>%n розміщених тайлів були зі стовпців, яких уже немає. Скасування поверне їх.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was renumbered for a sheet of another width, perhaps without this level. Do its tiles look wrong?</source>
        <translation>Тайлсет %1 перенумеровано під атлас іншої ширини, можливо, без цього рівня. Тайли мають хибний вигляд?</translation>
    </message>
    <message>
        <source>Renumber Tiles</source>
        <translation>перенумерування тайлів</translation>
    </message>
    <message numerus="yes">
        <source>Renumber from %n Column(s)</source>
        <translation>
            <numerusform>Перенумерувати з %n стовпця</numerusform>
            <numerusform>Перенумерувати з %n стовпців</numerusform>
            <numerusform>Перенумерувати з %n стовпців</numerusform>
        </translation>
    </message>
    <message>
        <source>They Look Right</source>
        <translation>Усе гаразд</translation>
    </message>
</context>
<context>
    <name>TilesetCommands</name>
    <message>
        <source>Cut Sheet</source>
        <translation>нарізання атласу</translation>
    </message>
    <message>
        <source>Replace Picture</source>
        <translation>Заміна зображення</translation>
    </message>
    <message>
        <source>The picture was not replaced.</source>
        <translation>Зображення не замінено.</translation>
    </message>
    <message>
        <source>It is smaller than one tile.</source>
        <translation>Воно менше за один тайл.</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <translation>Додавання зображень</translation>
    </message>
    <message>
        <source>Remove this tileset from the level?</source>
        <translation>Вилучити цей тайлсет із рівня?</translation>
    </message>
    <message numerus="yes">
        <source>%n placed tile(s) will go with it.</source>
        <translation>
            <numerusform>Разом із ним зникне %n розміщений тайл.</numerusform>
            <numerusform>Разом із ним зникнуть %n розміщені тайли.</numerusform>
            <numerusform>Разом із ним зникнуть %n розміщених тайлів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Remove Tileset</source>
        <translation>вилучення тайлсета</translation>
    </message>
    <message>
        <source>Move Tileset to a File</source>
        <translation>Винесення тайлсета у файл</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj)</source>
        <translation>Тайлсети Tiled (*.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Saving the tileset…</source>
        <translation>Збереження тайлсета…</translation>
    </message>
    <message>
        <source>The tileset was not saved.</source>
        <translation>Тайлсет не збережено.</translation>
    </message>
</context>
<context>
    <name>TilesetPanel</name>
    <message>
        <source>Add T&amp;ileset</source>
        <translation>&amp;Додати тайлсет</translation>
    </message>
    <message>
        <source>From a &amp;Sheet…</source>
        <translation>З &amp;атласу…</translation>
    </message>
    <message>
        <source>Add a Sheet</source>
        <translation>Додавання атласу</translation>
    </message>
    <message>
        <source>From Separate &amp;Pictures…</source>
        <translation>З окремих &amp;зображень…</translation>
    </message>
    <message>
        <source>Add Pictures as Tiles</source>
        <translation>Додавання зображень як тайлів</translation>
    </message>
    <message>
        <source>From a Tileset &amp;File…</source>
        <translation>З &amp;файлу тайлсета…</translation>
    </message>
    <message>
        <source>Add a Tileset</source>
        <translation>Додавання тайлсета</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj)</source>
        <translation>Тайлсети Tiled (*.tsx *.tsj)</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Зменшити тайли</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Збільшити тайли</translation>
    </message>
    <message>
        <source>Tile Numbers</source>
        <translation>Номери тайлів</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Тайлсет</translation>
    </message>
    <message>
        <source>Edit Tiles…</source>
        <translation>Редагувати тайли…</translation>
    </message>
    <message>
        <source>Edit the picked tiles: animation, probability and properties</source>
        <translation>Редагувати вибрані тайли: анімацію, імовірність і властивості</translation>
    </message>
    <message>
        <source>Collision Shapes…</source>
        <translation>Фігури колізій…</translation>
    </message>
    <message>
        <source>Edit Tileset</source>
        <translation>Редагувати тайлсет</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Налаштування…</translation>
    </message>
    <message>
        <source>&amp;Cut Sheet Again…</source>
        <translation>Нарізати &amp;атлас заново…</translation>
    </message>
    <message>
        <source>Replace &amp;Picture…</source>
        <translation>&amp;Замінити зображення…</translation>
    </message>
    <message>
        <source>&amp;Add Pictures…</source>
        <translation>&amp;Додати зображення…</translation>
    </message>
    <message>
        <source>&amp;Move to a File…</source>
        <translation>&amp;Винести у файл…</translation>
    </message>
    <message>
        <source>&amp;Embed in the Level</source>
        <translation>Вбудувати в &amp;рівень</translation>
    </message>
    <message>
        <source>Embed Tileset</source>
        <translation>вбудовування тайлсета</translation>
    </message>
    <message>
        <source>&amp;Remove Tileset</source>
        <translation>Вилучити &amp;тайлсет</translation>
    </message>
    <message>
        <source>The level uses that tileset file already.</source>
        <translation>Рівень уже використовує цей файл тайлсета.</translation>
    </message>
    <message>
        <source>Adding the tileset…</source>
        <translation>Додавання тайлсета…</translation>
    </message>
    <message>
        <source>The tileset was not added.</source>
        <translation>Тайлсет не додано.</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>додавання тайлсета</translation>
    </message>
</context>
<context>
    <name>TilesetView</name>
    <message>
        <source>Tiles</source>
        <translation>Тайли</translation>
    </message>
    <message>
        <source>The arrows pick a tile, and with Shift several.</source>
        <translation>Стрілки вибирають тайл, а із Shift — кілька.</translation>
    </message>
    <message>
        <source>This tileset has no tiles to show.</source>
        <translation>У цьому тайлсеті немає тайлів для показу.</translation>
    </message>
    <message>
        <source>Drop a tile sheet here, or click Add Tileset.</source>
        <translation>Перетягніть сюди атлас тайлів або натисніть «Додати тайлсет».</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Paint</source>
        <translation>малювання</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>стирання</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>заливку</translation>
    </message>
    <message>
        <source>Fill Rectangle</source>
        <translation>заливку прямокутника</translation>
    </message>
    <message>
        <source>Fill Ellipse</source>
        <translation>заливку еліпса</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>малювання місцевості</translation>
    </message>
</context>
<context>
    <name>ToolActions</name>
    <message>
        <source>Rando&amp;m Mode</source>
        <translation>&amp;Випадковий режим</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Shift adds to the selection, Ctrl takes from it. Drag the selection to move it.</source>
        <translation>Shift додає до виділення, Ctrl віднімає. Тягніть виділення, щоб перемістити його.</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Пензель</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws a line. Right-drag picks tiles.</source>
        <translation>Тягніть, щоб малювати. Shift проводить лінію. Права кнопка бере тайли.</translation>
    </message>
    <message>
        <source>Terrai&amp;n Brush</source>
        <translation>Пензель &amp;місцевості</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Drag to paint terrain. Ctrl erases it. Shift draws a line.</source>
        <translation>Тягніть, щоб малювати місцевість. Ctrl стирає її. Shift проводить лінію.</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Гумка</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Drag to erase on the selected layers. Shift draws a line.</source>
        <translation>Тягніть, щоб стирати на виділених шарах. Shift проводить лінію.</translation>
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
        <translation>Клацніть, щоб залити область; із Shift — щоб залити виділення.</translation>
    </message>
    <message>
        <source>Rectangle Fi&amp;ll</source>
        <translation>Зал&amp;ивка прямокутника</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Drag a rectangle to fill.</source>
        <translation>Розтягніть прямокутник, щоб залити його.</translation>
    </message>
    <message>
        <source>Elli&amp;pse Fill</source>
        <translation>З&amp;аливка еліпса</translation>
    </message>
    <message>
        <source>Shift+P</source>
        <translation>Shift+P</translation>
    </message>
    <message>
        <source>Drag an ellipse to fill.</source>
        <translation>Розтягніть еліпс, щоб залити його.</translation>
    </message>
    <message>
        <source>Select &amp;Rectangle</source>
        <translation>П&amp;рямокутне виділення</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>&amp;Чарівна паличка</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Select &amp;Same Tile</source>
        <translation>Виділення однакових &amp;тайлів</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Mo&amp;ve Layer</source>
        <translation>Переміщення &amp;шару</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Drag to move the selected layers. Click to select the layer under the pointer.</source>
        <translation>Тягніть, щоб рухати виділені шари. Клацніть, щоб виділити шар під вказівником.</translation>
    </message>
    <message>
        <source>&amp;Keep Stamp</source>
        <translation>Запам’&amp;ятати штамп</translation>
    </message>
    <message>
        <source>&amp;Use Stamp</source>
        <translation>&amp;Узяти штамп</translation>
    </message>
    <message>
        <source>Slot &amp;%1</source>
        <translation>Слот &amp;%1</translation>
    </message>
    <message>
        <source>Turn Objects</source>
        <translation>розвертання об’єктів</translation>
    </message>
    <message>
        <source>Flip &amp;Across</source>
        <translation>В&amp;іддзеркалити по горизонталі</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Flip &amp;Down</source>
        <translation>Віддз&amp;еркалити по вертикалі</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation>П&amp;овернути праворуч</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>Повернути &amp;ліворуч</translation>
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
        <translation>Змінюються лише виділені клітинки. Esc знімає виділення.</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Клітинка %1, %2</translation>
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
        <translation>&amp;Формат екрана</translation>
    </message>
    <message>
        <source>S&amp;hapes and Text</source>
        <translation>Фігури &amp;й текст</translation>
    </message>
    <message>
        <source>The level is no wider than the game view. Widen it, or switch off Bounded.</source>
        <translation>Рівень не ширший за екран гри. Розширте його або вимкніть «У межах».</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>З&amp;більшити</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Зменшити</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>Справжній &amp;розмір</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Вмістити у вікно</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Перейти &amp;на початок</translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation>Ctrl+Home</translation>
    </message>
    <message>
        <source>&amp;Game View</source>
        <translation>&amp;Екран гри</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>&amp;Pause Drift</source>
        <translation>&amp;Призупинити дрейф</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Hold drifting layers and animated tiles still</source>
        <translation>Зупинити дрейф шарів і анімацію тайлів</translation>
    </message>
    <message>
        <source>&amp;Rewind Drift</source>
        <translation>Скинути &amp;дрейф</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Auto-s&amp;croll</source>
        <translation>&amp;Автопрокручування</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Auto-scroll speed</source>
        <translation>Швидкість автопрокручування</translation>
    </message>
    <message>
        <source>Auto-scroll speed, in level pixels per second</source>
        <translation>Швидкість автопрокручування в пікселях рівня за секунду</translation>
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
        <translation>Як у &amp;рівні</translation>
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
        <translation>Екран %1 × %2</translation>
    </message>
</context>
<context>
    <name>WangDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Назва</translation>
    </message>
    <message>
        <source>&amp;Tileset</source>
        <translation>&amp;Тайлсет</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Розкладка</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Розкладка</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <translation>&amp;Стикування</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Кути</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Краї</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>Кути й краї</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Кольори</translation>
    </message>
    <message>
        <source>Tint…</source>
        <translation>Відтінок…</translation>
    </message>
    <message>
        <source>Add Colour</source>
        <translation>Додати колір</translation>
    </message>
    <message>
        <source>Remove Colour</source>
        <translation>Видалити колір</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Кольори</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Зменшити тайли</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Збільшити тайли</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>Місцевість %1</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Створення місцевості</translation>
    </message>
    <message>
        <source>Edit Terrain</source>
        <translation>Редагування місцевості</translation>
    </message>
    <message>
        <source>Mark by hand</source>
        <translation>Розмітити вручну</translation>
    </message>
    <message>
        <source>Lone tile or picture</source>
        <translation>Окремий тайл або значок</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Колір %1</translation>
    </message>
    <message>
        <source>Click the top left tile of the terrain&apos;s block. If it is larger than 3 × 3, drag over it.</source>
        <translation>Клацніть лівий верхній тайл блока місцевості. Якщо блок більший за 3 × 3, обведіть його.</translation>
    </message>
    <message>
        <source>Click the top left tile of the terrain&apos;s %1 × %2 block.</source>
        <translation>Клацніть лівий верхній тайл блока місцевості %1 × %2.</translation>
    </message>
    <message>
        <source>Click or drag where the terrain reaches a tile&apos;s border. The right button clears.</source>
        <translation>Клацніть або проведіть там, де місцевість сягає краю тайла. Права кнопка стирає.</translation>
    </message>
    <message>
        <source>Click the tile that stands for this colour. If it has no marks, it is used for lone cells.</source>
        <translation>Клацніть тайл, що позначає цей колір. Тайл без розмітки потрапляє в окремі клітинки.</translation>
    </message>
    <message>
        <source>The sheet has no room for %1 × %2 tiles from there.</source>
        <translation>Від цього місця блок тайлів %1 × %2 не вміщується в атласі.</translation>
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
        <translation>16 країв, спершу блок</translation>
    </message>
    <message>
        <source>16 edges, column first</source>
        <translation>16 країв, спершу стовпець</translation>
    </message>
    <message>
        <source>16 corners</source>
        <translation>16 кутів</translation>
    </message>
    <message>
        <source>47 tiles, 12 × 4</source>
        <translation>47 тайлів, 12 × 4</translation>
    </message>
    <message>
        <source>47 tiles, 7 × 7</source>
        <translation>47 тайлів, 7 × 7</translation>
    </message>
</context>
<context>
    <name>WangPanel</name>
    <message>
        <source>Terrains</source>
        <translation>Місцевості</translation>
    </message>
    <message>
        <source>&amp;New Terrain…</source>
        <translation>&amp;Створити місцевість…</translation>
    </message>
    <message>
        <source>&amp;Edit Terrain…</source>
        <translation>&amp;Редагувати місцевість…</translation>
    </message>
    <message>
        <source>&amp;Rename Terrain…</source>
        <translation>&amp;Перейменувати місцевість…</translation>
    </message>
    <message>
        <source>&amp;Delete Terrain</source>
        <translation>&amp;Видалити місцевість</translation>
    </message>
    <message>
        <source>%1, of the set %2 in %3</source>
        <translation>%1, набір %2 у тайлсеті %3</translation>
    </message>
    <message>
        <source>A terrain picks edge and corner tiles as you paint. Add a tileset first.</source>
        <translation>Місцевість сама добирає тайли країв і кутів. Спершу додайте тайлсет.</translation>
    </message>
    <message>
        <source>A terrain picks edge and corner tiles as you paint. Click New Terrain to make one.</source>
        <translation>Місцевість сама добирає тайли країв і кутів. Натисніть «Створити місцевість».</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Створення місцевості</translation>
    </message>
    <message>
        <source>Edit Terrain</source>
        <translation>Редагування місцевості</translation>
    </message>
    <message>
        <source>Rename Terrain</source>
        <translation>Перейменування місцевості</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Назва</translation>
    </message>
    <message>
        <source>Delete Terrain</source>
        <translation>видалення місцевості</translation>
    </message>
</context>
<context>
    <name>WangSheet</name>
    <message>
        <source>Tiles</source>
        <translation>Тайли</translation>
    </message>
    <message>
        <source>The arrows move over the tiles. Space marks and Delete clears.</source>
        <translation>Стрілки переміщують по тайлах. Пробіл позначає, Delete знімає позначку.</translation>
    </message>
</context>
<context>
    <name>WebLevel</name>
    <message>
        <source>the tile layers span over %1 cells, which is more than Phaser can load</source>
        <translation>кількість клітинок у шарах тайлів перевищує %1, а стільки Phaser не завантажить</translation>
    </message>
    <message>
        <source>it is too large for Phaser&apos;s Tile objects. It shows and plays, but getTileAt finds nothing in it.</source>
        <translation>він завеликий для об’єктів Tile у Phaser. Його видно, і він працює у грі, але getTileAt нічого в ньому не знаходить.</translation>
    </message>
    <message>
        <source>%1 is over %2 px a side, which some graphics cards cannot show.</source>
        <translation>Сторона %1 перевищує %2 px, а таке показують не всі відеокарти.</translation>
    </message>
    <message>
        <source>The starter&apos;s camera cuts from zone to zone, without blending.</source>
        <translation>У шаблоні гри камера перемикається між зонами одразу, без переходу.</translation>
    </message>
    <message>
        <source>The starter&apos;s camera does not snap to platforms.</source>
        <translation>У шаблоні гри камера не прив’язується до платформ.</translation>
    </message>
    <message>
        <source>The starter&apos;s camera does not scroll at the view&apos;s edge.</source>
        <translation>У шаблоні гри камера не рухається біля краю екрана.</translation>
    </message>
    <message>
        <source>The starter&apos;s keys steer the hero, so its free camera stays put.</source>
        <translation>У шаблоні гри клавіші керують героєм, тому вільна камера стоїть на місці.</translation>
    </message>
    <message>
        <source>it was left out, as it has over %1 tiles on a grid that is not orthogonal.</source>
        <translation>його пропущено, бо сітка не ортогональна, а тайлів у ньому понад %1.</translation>
    </message>
    <message>
        <source>The grid is not orthogonal, so its tiles are Images and not Tilemap layers, and there is no hero.</source>
        <translation>Сітка не ортогональна, тому тайли стали об’єктами Image, а не шарами Tilemap, і героя немає.</translation>
    </message>
    <message>
        <source>Layer “%1”: %2</source>
        <translation>Шар «%1»: %2</translation>
    </message>
    <message>
        <source>Arcade physics has no slopes or curves, so the hero meets them as small steps.</source>
        <translation>У фізиці Arcade немає схилів і кривих, тому для героя це дрібні сходинки.</translation>
    </message>
    <message>
        <source>Phaser lacks its blend mode, so it is drawn normally.</source>
        <translation>у Phaser немає його режиму накладання, тому він малюється як звичайно.</translation>
    </message>
    <message>
        <source>its period is under %1 px, so it does not loop.</source>
        <translation>його період менший за %1 px, тому він не повторюється.</translation>
    </message>
    <message>
        <source>its text objects are in the data, but are not drawn.</source>
        <translation>його текстові об’єкти є в даних, але не малюються.</translation>
    </message>
    <message>
        <source>its tiles are too small to draw, so it is filled with its colour.</source>
        <translation>його тайли замалі для малювання, тому його залито власним кольором.</translation>
    </message>
    <message>
        <source>its scattered items that have no tile are not drawn.</source>
        <translation>його розкидані предмети без тайла не малюються.</translation>
    </message>
</context>
</TS>
