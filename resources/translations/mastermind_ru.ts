<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Daily code of {day}</source>
        <translation>Код дня за {day}</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Уровень: {level}</translation>
    </message>
    <message>
        <source>Choose from</source>
        <translation>На выбор</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Hide this code</source>
        <translation>Загадать этот код</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответить</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Следующий код</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Play strictly</source>
        <translation>Играть строго</translation>
    </message>
    <message>
        <source>Allow only guesses that fit; again to allow any</source>
        <translation>Разрешать только подходящие ходы; повторно — любые</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Взять подсказку?</translation>
    </message>
    <message>
        <source>A hint; ask again for more</source>
        <translation>Подсказка; повторите, чтобы узнать больше</translation>
    </message>
    <message>
        <source>Write it in my notebook</source>
        <translation>Записать в блокнот</translation>
    </message>
    <message>
        <source>Write the last hint in your notebook</source>
        <translation>Записать последнюю подсказку в блокнот</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Take back your last note</source>
        <translation>Отменить последнюю заметку</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Note that 3 is out, or in; again to take it back</source>
        <translation>Отметить, что 3 нет или есть; повтор отменяет</translation>
    </message>
    <message>
        <source>Note that 3 is not in hole 2; confirm, that it is</source>
        <translation>Отметить, что 3 не в позиции 2; подтвердить — что там</translation>
    </message>
    <message>
        <source>Keep 3 in hole 2, and type only the other holes</source>
        <translation>Держать 3 в позиции 2 и вводить остальные</translation>
    </message>
    <message>
        <source>Show your notes, or clear them</source>
        <translation>Показать заметки или стереть их</translation>
    </message>
    <message>
        <source>Correct a row</source>
        <translation>Исправить ряд</translation>
    </message>
    <message>
        <source>Mark row 2 again, or the last row</source>
        <translation>Изменить ответ в ряду 2 или в последнем</translation>
    </message>
    <message>
        <source>Enter my code</source>
        <translation>Ввести мой код</translation>
    </message>
    <message>
        <source>Type your code, and have your marks checked</source>
        <translation>Ввести свой код и проверить свои ответы</translation>
    </message>
    <message>
        <source>Assume one slip</source>
        <translation>Допустить одну ошибку</translation>
    </message>
    <message>
        <source>Let the computer assume that one row is wrong</source>
        <translation>Пусть компьютер считает, что один ответ неверен</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Stop the clock and hide the board</source>
        <translation>Остановить таймер и скрыть поле</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Refuse a pause, or stop asking for one</source>
        <translation>Отказаться от паузы или отозвать просьбу</translation>
    </message>
    <message>
        <source>No pause</source>
        <translation>Без паузы</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Send a line of chat</source>
        <translation>Написать в чат</translation>
    </message>
    <message>
        <source>Send a reaction</source>
        <translation>Отправить реакцию</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Впустить</translation>
    </message>
    <message>
        <source>Let in somebody who waits, by default the first</source>
        <translation>Впустить того, кто ждёт; по умолчанию первого</translation>
    </message>
    <message>
        <source>Send away somebody who waits</source>
        <translation>Отказать тому, кто ждёт</translation>
    </message>
    <message>
        <source>Invite a friend from afar</source>
        <translation>Позвать друга издалека</translation>
    </message>
    <message>
        <source>Make an invitation for a friend on another network</source>
        <translation>Создать приглашение для друга из другой сети</translation>
    </message>
    <message>
        <source>Start the party</source>
        <translation>Начать турнир</translation>
    </message>
    <message>
        <source>Start with those who are here</source>
        <translation>Начать с теми, кто уже пришёл</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Закончить раунд</translation>
    </message>
    <message>
        <source>End the round now?</source>
        <translation>Закончить раунд сейчас?</translation>
    </message>
    <message>
        <source>Do not wait for the open boards</source>
        <translation>Не ждать тех, кто ещё отгадывает</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Исключить</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Исключить гостя {name}?</translation>
    </message>
    <message>
        <source>Send a guest or a watcher away</source>
        <translation>Исключить гостя или зрителя</translation>
    </message>
    <message>
        <source>End the party</source>
        <translation>Закончить турнир</translation>
    </message>
    <message>
        <source>End the party now?</source>
        <translation>Закончить турнир сейчас?</translation>
    </message>
    <message>
        <source>Go straight to the final standings</source>
        <translation>Сразу перейти к итогам</translation>
    </message>
    <message>
        <source>Other terms…</source>
        <translation>Другие условия…</translation>
    </message>
    <message>
        <source>A rematch with other rules or rounds</source>
        <translation>Реванш с другими правилами или раундами</translation>
    </message>
    <message>
        <source>No rematch</source>
        <translation>Без реванша</translation>
    </message>
    <message>
        <source>Refuse a rematch, or stop asking for one</source>
        <translation>Отказаться от реванша или отозвать предложение</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Забрать победу</translation>
    </message>
    <message>
        <source>Take the win from a player who has stayed away</source>
        <translation>Победить, если соперник не возвращается</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Try the connection again</source>
        <translation>Подключиться ещё раз</translation>
    </message>
    <message>
        <source>Edit the address</source>
        <translation>Изменить адрес</translation>
    </message>
    <message>
        <source>Look for the host at another address</source>
        <translation>Искать хост по другому адресу</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Play another game like this one</source>
        <translation>Сыграть ещё одну такую же партию</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Play again when this match ends</source>
        <translation>Сыграть ещё раз после этого матча</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>See what each guess was worth</source>
        <translation>Посмотреть оценку каждого хода</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Переиграть отсюда</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Show the result, ready to copy</source>
        <translation>Показать итог, чтобы его скопировать</translation>
    </message>
    <message>
        <source>Export a game</source>
        <translation>Экспортировать партию</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Удалить эту партию?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Give up this board?</source>
        <translation>Сдаться и открыть код?</translation>
    </message>
    <message>
        <source>End this board</source>
        <translation>Перестать отгадывать этот код</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдать матч</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Сдать матч?</translation>
    </message>
    <message>
        <source>Concede the match</source>
        <translation>Признать поражение в матче</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>Выйти из матча?</translation>
    </message>
    <message>
        <source>Leave; an unfinished game can be continued</source>
        <translation>Выйти; партию можно будет продолжить</translation>
    </message>
</context>
<context>
    <name>Addresses</name>
    <message>
        <source>You can be joined at</source>
        <translation>Ваш адрес:</translation>
    </message>
    <message>
        <source>If that does not work:</source>
        <translation>Если не выйдет:</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Копировать %1</translation>
    </message>
</context>
<context>
    <name>Admission</name>
    <message>
        <source>{name} is waiting to be let in</source>
        <translation>{name} ждёт у входа</translation>
    </message>
    <message>
        <source>See who</source>
        <translation>Кто это?</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Смотрят</translation>
    </message>
    <message>
        <source>You have removed them before</source>
        <translation>Вы уже исключали этого человека</translation>
    </message>
    <message>
        <source>Comes in when you start</source>
        <translation>Войдёт, когда вы начнёте</translation>
    </message>
    <message>
        <source>A player of this name is away</source>
        <translation>Игрок с таким именем отключился</translation>
    </message>
    <message>
        <source>Give them that seat</source>
        <translation>Отдать это место</translation>
    </message>
    <message>
        <source>As a new player</source>
        <translation>Как нового</translation>
    </message>
    <message>
        <source>Somewhere else</source>
        <translation>Откуда угодно</translation>
    </message>
    <message>
        <source>Send a short invitation. There is nothing to set up.</source>
        <translation>Отправьте короткое приглашение. Настраивать ничего не нужно.</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>Связь с ретранслятором…</translation>
    </message>
    <message>
        <source>Send it to your friend, who pastes it into Join.</source>
        <translation>Отправьте его другу: он вставит его в окне «Войти в игру».</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Копировать приглашение</translation>
    </message>
    <message>
        <source>{name} wants to watch</source>
        <translation>{name} хочет смотреть</translation>
    </message>
    <message>
        <source>{name} wants to play</source>
        <translation>{name} хочет играть</translation>
    </message>
    <message>
        <source>Has your invitation</source>
        <translation>По вашему приглашению</translation>
    </message>
    <message>
        <source>From this computer</source>
        <translation>С этого компьютера</translation>
    </message>
    <message>
        <source>From the internet, at {address}</source>
        <translation>Из интернета, адрес {address}</translation>
    </message>
    <message>
        <source>From this network</source>
        <translation>Из этой сети</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting to be let in</source>
        <translation>
            <numerusform>%n человек ждёт у входа</numerusform>
            <numerusform>%n человека ждут у входа</numerusform>
            <numerusform>%n человек ждут у входа</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting to be let in by {name}</source>
        <translation>Ждём, когда {name} вас впустит</translation>
    </message>
    <message>
        <source>The game goes through the relay {relay}, which cannot read it.</source>
        <translation>Игра идёт через ретранслятор {relay}, который не может её прочитать.</translation>
    </message>
    <message>
        <source>The relay answers again.</source>
        <translation>Ретранслятор снова отвечает.</translation>
    </message>
    <message>
        <source>The relay for invitations</source>
        <translation>Ретранслятор для приглашений</translation>
    </message>
    <message>
        <source>Play Mastermind with me! Choose Join, and paste this: {text}</source>
        <translation>Сыграем в Mastermind? Выбери «Войти в игру» и вставь это: {text}</translation>
    </message>
    <message>
        <source>Your relay must be set to {relay}</source>
        <translation>В настройках нужен ретранслятор {relay}</translation>
    </message>
    <message>
        <source>Your friend must type the same room.</source>
        <translation>Друг должен указать ту же комнату.</translation>
    </message>
    <message>
        <source>The server pairs whoever comes next. To meet a friend, both add a room, as in {address}/kitchen. For a match that has begun, choose Watch.</source>
        <translation>Сервер сведёт вас с первым, кто придёт. Чтобы встретить друга, оба добавьте комнату, например {address}/кухня. Если матч уже идёт, выберите «Смотреть».</translation>
    </message>
    <message>
        <source>The invitation {text} is copied: send it to your friend.</source>
        <translation>Приглашение {text} скопировано: отправьте его другу.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>usage: </source>
        <translation>использование: </translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>аргументы</translation>
    </message>
    <message>
        <source>options</source>
        <translation>параметры</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>аргумент %(argument_name)s: %(message)s</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>неизвестные аргументы: %s</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>не хватает аргументов: %s</translation>
    </message>
    <message>
        <source>ignored explicit argument %r</source>
        <translation>значение %r лишнее</translation>
    </message>
    <message>
        <source>not allowed with argument %s</source>
        <translation>нельзя указывать вместе с %s</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>%(value)r не подходит (варианты: %(choices)s)</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>показать эту справку и выйти</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>нужно указать значение</translation>
    </message>
    <message>
        <source>show program's version number and exit</source>
        <translation>показать версию и выйти</translation>
    </message>
</context>
<context>
    <name>Assistant</name>
    <message>
        <source>Enter each guess that is played, with its marks. Nothing here is scored.</source>
        <translation>Вводите каждый сделанный ход и ответ на него. Здесь ничего не засчитывается.</translation>
    </message>
    <message>
        <source>Other board</source>
        <translation>Другая доска</translation>
    </message>
    <message>
        <source>That was the code</source>
        <translation>Это и был код</translation>
    </message>
    <message>
        <source>The code must be</source>
        <translation>Код может быть только таким</translation>
    </message>
    <message>
        <source>It leaves {worst} at most.</source>
        <translation>После него останется не больше {worst}.</translation>
    </message>
    <message>
        <source>It may be the code.</source>
        <translation>Он может оказаться кодом.</translation>
    </message>
    <message>
        <source>It cannot be the code, but it tells more.</source>
        <translation>Это не код, зато он даёт больше сведений.</translation>
    </message>
    <message>
        <source>A best next guess</source>
        <translation>Один из лучших ходов</translation>
    </message>
    <message>
        <source>Another board is kept for these rules. Type {word}.</source>
        <translation>Для этих правил сохранена ещё одна доска. Введите {word}.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>другая</translation>
    </message>
    <message>
        <source>fix 2</source>
        <translation>исправить 2</translation>
    </message>
    <message>
        <source>Enter row 2 afresh</source>
        <translation>Ввести ряд 2 заново</translation>
    </message>
    <message>
        <source>remove 2</source>
        <translation>удалить 2</translation>
    </message>
    <message>
        <source>Take row 2 out</source>
        <translation>Убрать ряд 2</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Отменить последнее изменение</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новая</translation>
    </message>
    <message>
        <source>Begin another board</source>
        <translation>Начать другую доску</translation>
    </message>
    <message>
        <source>A guess with its marks</source>
        <translation>Ход вместе с ответом</translation>
    </message>
</context>
<context>
    <name>AssistantScreen</name>
    <message>
        <source>I played this</source>
        <translation>Этот ход сделан</translation>
    </message>
</context>
<context>
    <name>AssistantView</name>
    <message>
        <source>New board</source>
        <translation>Новая доска</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Внести</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Убрать ряд</translation>
    </message>
    <message>
        <source>The code is cracked. Choose New board for another game.</source>
        <translation>Код отгадан. Для следующей игры выберите «Новая доска».</translation>
    </message>
    <message>
        <source>Correct the pegs or the marks of row {row}</source>
        <translation>Исправьте фишки или ответ в ряду {row}</translation>
    </message>
    <message>
        <source>Enter the marks that guess {row} was given</source>
        <translation>Введите ответ на ход {row}</translation>
    </message>
    <message>
        <source>Correct or remove a row with its pencil</source>
        <translation>Исправьте или уберите ряд, нажав на карандаш</translation>
    </message>
    <message>
        <source>Enter guess {row}</source>
        <translation>Введите ход {row}</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>Игровое поле</translation>
    </message>
    <message>
        <source>Hidden until you are connected again</source>
        <translation>Скрыто, пока нет связи</translation>
    </message>
    <message>
        <source>Hidden until you are both back</source>
        <translation>Скрыто, пока оба игрока не в сети</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Row {row}: empty</source>
        <translation>Ряд {row}: пусто</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>ответа пока нет</translation>
    </message>
    <message>
        <source>Row {row}: {guess}; {marks}</source>
        <translation>Ряд {row}: {guess}; {marks}</translation>
    </message>
    <message>
        <source>Clue {row}: {guess}; {marks}</source>
        <translation>Ряд {row}: {guess}; {marks}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>скрыто</translation>
    </message>
    <message>
        <source>Hole {hole}: {name}</source>
        <translation>Позиция {hole}: {name}</translation>
    </message>
    <message>
        <source>Click, drag or press {first} to {last}</source>
        <translation>Ставьте мышью или клавишами {first}–{last}</translation>
    </message>
    <message>
        <source>Click the two counts, or type them.</source>
        <translation>Выберите два числа мышью или введите их.</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Last try</source>
        <translation>Последняя попытка</translation>
    </message>
    <message>
        <source>Correct row %1</source>
        <translation>Исправить ряд %1</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Choose a day to play its code, or to see your result</source>
        <translation>Выберите день, чтобы сыграть или увидеть свой итог</translation>
    </message>
</context>
<context>
    <name>CalendarScreen</name>
    <message>
        <source>A figure is the tries that you took, in green if it counts for the streak. A past day is only practice.</source>
        <translation>Число — это ваши попытки; зелёное идёт в серию. Прошедший день — только тренировка.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>No such file or directory</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>нет прав доступа</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>это не папка</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>файл уже существует</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>слишком длинное имя файла</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>диск доступен только для чтения</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>база данных или диск переполнены</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>база данных заблокирована</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>ошибка обращения к диску</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>не удалось открыть базу данных</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>база данных доступна только для чтения</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Осталась %n секунда</numerusform>
            <numerusform>Осталось %n секунды</numerusform>
            <numerusform>Осталось %n секунд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Cracked it</source>
        <translation>Отгадано</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хорошо</translation>
    </message>
    <message>
        <source>Could be sharper</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Впустую</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>По подсказке</translation>
    </message>
    <message>
        <source>A hint supplied this guess, so it earns no credit.</source>
        <translation>Этот ход подсказан, поэтому в заслугу не идёт.</translation>
    </message>
    <message>
        <source>It won, though another guess was safer.</source>
        <translation>Ход победил, хотя был и более надёжный.</translation>
    </message>
    <message>
        <source>The time ran out. Any guess would have found out more.</source>
        <translation>Время вышло. Любой ход дал бы больше.</translation>
    </message>
    <message>
        <source>Its marks were known before it was played, so it found out nothing.</source>
        <translation>Ответ был известен заранее, так что ход ничего не дал.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest known win from here takes %n try(ies), or {longer} with this guess.</source>
        <translation>
            <numerusform>Кратчайшая известная победа отсюда занимает %n попытку, а с этим ходом — {longer}.</numerusform>
            <numerusform>Кратчайшая известная победа отсюда занимает %n попытки, а с этим ходом — {longer}.</numerusform>
            <numerusform>Кратчайшая известная победа отсюда занимает %n попыток, а с этим ходом — {longer}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could not be the code, and a better guess could.</source>
        <translation>Этот ход не мог выиграть, а более сильный мог.</translation>
    </message>
    <message>
        <source>It hoped for luck, where a pure test was quicker.</source>
        <translation>Это ход на удачу, а проверочный привёл бы к цели быстрее.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fitted. The review shows how to go on from there.</source>
        <translation>
            <numerusform>Подходил ещё %Ln код. Разбор покажет, как играть дальше.</numerusform>
            <numerusform>Подходило ещё %Ln кода. Разбор покажет, как играть дальше.</numerusform>
            <numerusform>Подходило ещё %Ln кодов. Разбор покажет, как играть дальше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>No guess is known to win sooner.</source>
        <translation>Хода, который выигрывает быстрее, не известно.</translation>
    </message>
    <message>
        <source>Your own guesses were sound. Next time, trust them sooner.</source>
        <translation>Ваши собственные ходы были хороши. Доверяйте себе смелее.</translation>
    </message>
    <message>
        <source>That was luck, and no less sweet for it.</source>
        <translation>Повезло, но от этого не менее приятно.</translation>
    </message>
    <message>
        <source>Every guess was a best one. No player could have chosen better.</source>
        <translation>Каждый ход был лучшим. Сильнее не сыграл бы никто.</translation>
    </message>
    <message>
        <source>Every guess was the best, or within a hair of it.</source>
        <translation>Каждый ход был лучшим или почти лучшим.</translation>
    </message>
    <message>
        <source>Fewest tries known to be enough: {fewest}.</source>
        <translation>Наименьшее известное число попыток, которого хватает: {fewest}.</translation>
    </message>
    <message>
        <source>Your tries: {tries}. Fewest known to be enough: {fewest}.</source>
        <translation>Ваших попыток: {tries}. Наименьшее известное число, которого хватает: {fewest}.</translation>
    </message>
    <message>
        <source>Your tries: {tries}. No shorter win is known.</source>
        <translation>Ваших попыток: {tries}. Более короткой победы не известно.</translation>
    </message>
    <message>
        <source>Running out of time</source>
        <translation>Нехватка времени</translation>
    </message>
    <message>
        <source>Guesses that find out nothing</source>
        <translation>Ходы, которые ничего не дают</translation>
    </message>
    <message>
        <source>Playing what is known to be out</source>
        <translation>Ходы с тем, что уже исключено</translation>
    </message>
    <message>
        <source>Guesses that cannot be the code</source>
        <translation>Ходы, которые не могут быть кодом</translation>
    </message>
    <message>
        <source>Hoping for luck too soon</source>
        <translation>Слишком ранняя игра на удачу</translation>
    </message>
    <message>
        <source>Guesses that split the codes poorly</source>
        <translation>Ходы, которые отсеивают мало кодов</translation>
    </message>
    <message>
        <source>Fill the row early: a whole one is played at 0:00.</source>
        <translation>Заполняйте ряд заранее: в 0:00 полный ряд сыграется сам.</translation>
    </message>
    <message>
        <source>Ask yourself what a guess's marks could tell you.</source>
        <translation>Перед ходом прикиньте, что нового даст ответ.</translation>
    </message>
    <message>
        <source>Cross it out in the notebook, which then warns you.</source>
        <translation>Вычёркивайте исключённое в блокноте, и он вас предупредит.</translation>
    </message>
    <message>
        <source>Check each guess against the rows above it.</source>
        <translation>Сверяйте каждый ход с предыдущими рядами.</translation>
    </message>
    <message>
        <source>When the codes left are much alike, test their differences all at once.</source>
        <translation>Когда оставшиеся коды похожи, проверяйте все их различия одним ходом.</translation>
    </message>
    <message>
        <source>Keep some pegs, move some and change some, so that the marks can differ more.</source>
        <translation>Часть фишек оставьте, часть переставьте, часть замените: так ответ скажет больше.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>the tries still needed count as lost</source>
        <translation>несыгранные ходы идут в минус</translation>
    </message>
    <message>
        <source>guesses from hints count as lost</source>
        <translation>подсказанные ходы идут в минус</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) to learn from</source>
        <translation>
            <numerusform>%n слабый ход</numerusform>
            <numerusform>%n слабых хода</numerusform>
            <numerusform>%n слабых ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>no try lost</source>
        <translation>ни одной потерянной попытки</translation>
    </message>
    <message>
        <source>perfect play</source>
        <translation>идеальная игра</translation>
    </message>
    <message>
        <source>very sharp</source>
        <translation>очень точно</translation>
    </message>
    <message>
        <source>Rating: skill {skill}</source>
        <translation>Оценка: мастерство {skill}</translation>
    </message>
    <message>
        <source>No guess cracks the code sooner, on average.</source>
        <translation>Ни один ход в среднем не отгадывает код быстрее.</translation>
    </message>
    <message>
        <source>Very nearly the best.</source>
        <translation>Почти лучший ход.</translation>
    </message>
    <message>
        <source>The rows above had shown that {facts}.</source>
        <translation>Из рядов выше уже следовало, что {facts}.</translation>
    </message>
    <message>
        <source>Row {row} shows that it could not be the code.</source>
        <translation>Из ряда {row} видно, что это не могло быть кодом.</translation>
    </message>
    <message>
        <source>A better guess may leave as many codes, but easier ones to tell apart.</source>
        <translation>Лучший ход может оставить не меньше кодов, но их проще различить.</translation>
    </message>
    <message>
        <source>the marks were cruel</source>
        <translation>сильно не везло</translation>
    </message>
    <message>
        <source>a little unkind</source>
        <translation>слегка не везло</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>как обычно</translation>
    </message>
    <message>
        <source>a little kind</source>
        <translation>слегка везло</translation>
    </message>
    <message>
        <source>the marks were kind</source>
        <translation>очень везло</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Норма {par}</translation>
    </message>
    <message>
        <source>Rating: skill {skill}, luck {luck}</source>
        <translation>Оценка: мастерство {skill}, удача {luck}</translation>
    </message>
    <message>
        <source>Only one code fitted, and this was it.</source>
        <translation>Подходил только один код — этот.</translation>
    </message>
    <message>
        <source>No guess was better: whatever its marks, the code would be known.</source>
        <translation>Лучше хода не было: при любом ответе код стал бы известен.</translation>
    </message>
    <message numerus="yes">
        <source>It could leave %Ln code(s); a better guess leaves {worst} at most.</source>
        <translation>
            <numerusform>Мог остаться %Ln код, а после лучшего хода — максимум {worst}.</numerusform>
            <numerusform>Могло остаться %Ln кода, а после лучшего хода — максимум {worst}.</numerusform>
            <numerusform>Могло остаться %Ln кодов, а после лучшего хода — максимум {worst}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A better guess might also have won at once.</source>
        <translation>Лучший ход мог ещё и сразу отгадать код.</translation>
    </message>
    <message>
        <source>Ways in which it splits the codes: {own}. A better guess has {rival}.</source>
        <translation>Возможных ответов на этот ход: {own}. У более сильного — {rival}.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>red</source>
        <translation>красный</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевый</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтый</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>фиолетовый</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>розовый</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>голубой</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>коричневый</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>серебряный</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>hint</source>
        <translation>подсказка</translation>
    </message>
    <message>
        <source>warn</source>
        <translation>предупреждать</translation>
    </message>
    <message>
        <source>mute</source>
        <translation>тишина</translation>
    </message>
    <message>
        <source>private</source>
        <translation>скрыть</translation>
    </message>
    <message>
        <source>codes</source>
        <translation>коды</translation>
    </message>
    <message>
        <source>next</source>
        <comment>puzzle</comment>
        <translation>следующая</translation>
    </message>
    <message>
        <source>proof</source>
        <translation>доказательство</translation>
    </message>
    <message>
        <source>who</source>
        <translation>кто</translation>
    </message>
    <message>
        <source>cross 3, confirm 3</source>
        <translation>вычеркнуть 3, подтвердить 3</translation>
    </message>
    <message>
        <source>pin 2 3</source>
        <translation>закрепить 2 3</translation>
    </message>
    <message>
        <source>notes, clear</source>
        <translation>заметки, стереть</translation>
    </message>
    <message>
        <source>fix 2, undo</source>
        <translation>исправить 2, отмена</translation>
    </message>
    <message>
        <source>reveal</source>
        <translation>открыть</translation>
    </message>
    <message>
        <source>board</source>
        <translation>поле</translation>
    </message>
    <message>
        <source>strict</source>
        <translation>строго</translation>
    </message>
    <message>
        <source>write</source>
        <translation>записать</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>отменить</translation>
    </message>
    <message>
        <source>cross 3 in 2</source>
        <translation>вычеркнуть 3 в 2</translation>
    </message>
    <message>
        <source>play on</source>
        <translation>дальше</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>decline</source>
        <translation>отказаться</translation>
    </message>
    <message>
        <source>say TEXT</source>
        <translation>сказать ТЕКСТ</translation>
    </message>
    <message>
        <source>bravo, wow, hmm, phew</source>
        <translation>браво, ого, хм, уф</translation>
    </message>
    <message>
        <source>admit [NAME]</source>
        <translation>впустить [ИМЯ]</translation>
    </message>
    <message>
        <source>refuse [NAME]</source>
        <translation>отказать [ИМЯ]</translation>
    </message>
    <message>
        <source>invite</source>
        <translation>пригласить</translation>
    </message>
    <message>
        <source>start</source>
        <translation>начать</translation>
    </message>
    <message>
        <source>end round</source>
        <translation>закончить раунд</translation>
    </message>
    <message>
        <source>remove NAME</source>
        <translation>исключить ИМЯ</translation>
    </message>
    <message>
        <source>end party</source>
        <translation>закончить турнир</translation>
    </message>
    <message>
        <source>terms</source>
        <translation>условия</translation>
    </message>
    <message>
        <source>claim</source>
        <translation>забрать победу</translation>
    </message>
    <message>
        <source>reconnect</source>
        <translation>подключиться</translation>
    </message>
    <message>
        <source>address HOST</source>
        <translation>адрес ХОСТ</translation>
    </message>
    <message>
        <source>again</source>
        <translation>ещё</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>реванш</translation>
    </message>
    <message>
        <source>review</source>
        <translation>разбор</translation>
    </message>
    <message>
        <source>share</source>
        <translation>поделиться</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>сдаюсь</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>сдать матч</translation>
    </message>
    <message>
        <source>quit</source>
        <translation>выход</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>меню</translation>
    </message>
    <message>
        <source>details</source>
        <translation>подробнее</translation>
    </message>
    <message>
        <source>next, perfect, retry</source>
        <translation>дальше, идеально, переиграть</translation>
    </message>
    <message>
        <source>next, shortest, retry</source>
        <translation>дальше, короче, переиграть</translation>
    </message>
    <message>
        <source>undo</source>
        <comment>the assistant's</comment>
        <translation>отменить</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>Daily code {date}, {rules}: {score}</source>
        <translation>Код дня {date}, {rules}: {score}</translation>
    </message>
    <message>
        <source>Played as practice</source>
        <translation>Тренировочная игра</translation>
    </message>
    <message>
        <source>Played with changed rules</source>
        <translation>Игра по изменённым правилам</translation>
    </message>
    <message>
        <source>Cracked in {tries} today, but not for the streak.</source>
        <translation>Сегодня отгадан с {tries}-й попытки, но в серию не идёт.</translation>
    </message>
    <message>
        <source>Begun today.</source>
        <translation>Сегодня уже начат.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>не сыгран</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>начат</translation>
    </message>
    <message>
        <source>Today's is waiting.</source>
        <translation>Сегодняшний уже ждёт.</translation>
    </message>
    <message>
        <source>Not cracked today.</source>
        <translation>Сегодня не отгадан.</translation>
    </message>
    <message>
        <source>Cracked in {tries} today.</source>
        <translation>Сегодня отгадан с {tries}-й попытки.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Серия: %n день.</numerusform>
            <numerusform>Серия: %n дня.</numerusform>
            <numerusform>Серия: %n дней.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Host</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Любой свободный</translation>
    </message>
    <message>
        <source>Por&amp;t</source>
        <translation>&amp;Порт</translation>
    </message>
    <message>
        <source>Paste or type what a friend sent: a game number, a puzzle's number or a code. A number with no rules before it is played by {name}: {rules}.</source>
        <translation>Вставьте или введите то, что прислал друг: номер игры, номер задачи или код. Номер без правил перед ним играется по правилам «{name}»: {rules}.</translation>
    </message>
    <message>
        <source>Type it, or paste your friend's message</source>
        <translation>Введите или вставьте сообщение друга</translation>
    </message>
    <message>
        <source>&amp;Address or invitation</source>
        <translation>&amp;Адрес или приглашение</translation>
    </message>
    <message>
        <source>Another player was quicker, so their rules apply.</source>
        <translation>Другой игрок успел раньше, поэтому действуют его правила.</translation>
    </message>
    <message>
        <source>Nobody is waiting at this server, so you choose the rules.</source>
        <translation>На этом сервере никто не ждёт, поэтому правила выбираете вы.</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Связываемся с другом…</translation>
    </message>
    <message>
        <source>Nearby:</source>
        <translation>Рядом:</translation>
    </message>
    <message>
        <source>Games on this network will be listed here.</source>
        <translation>Здесь появятся игры из этой сети.</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Подключение к {address}…</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без таймера</translation>
    </message>
    <message>
        <source>&amp;Break a tie by thinking time</source>
        <translation>При ничьей учитывать &amp;время</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ваше &amp;имя</translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Раунды</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>Прави&amp;ла</translation>
    </message>
    <message>
        <source>&amp;Seconds a turn</source>
        <translation>Секунд на &amp;ход</translation>
    </message>
    <message>
        <source>What the others will see</source>
        <translation>Его увидят другие</translation>
    </message>
    <message>
        <source>Each hides a code, and nobody waits while the other cracks.</source>
        <translation>Каждый загадывает код, и никто не ждёт, пока отгадывает другой.</translation>
    </message>
    <message>
        <source>&amp;First codemaker</source>
        <translation>Первым &amp;загадывает</translation>
    </message>
    <message>
        <source>Fewer o&amp;ptions</source>
        <translation>Меньше &amp;настроек</translation>
    </message>
    <message>
        <source>More o&amp;ptions</source>
        <translation>Больше &amp;настроек</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Their name</source>
        <translation>Имя дру&amp;га</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничения</translation>
    </message>
    <message>
        <source>A symbol may be &amp;repeated</source>
        <translation>Символы могут по&amp;вторяться</translation>
    </message>
    <message>
        <source>The first digit may be &amp;0</source>
        <translation>Первой цифрой может быть &amp;0</translation>
    </message>
    <message>
        <source>&amp;Play with</source>
        <translation>&amp;Из чего код</translation>
    </message>
    <message>
        <source>&amp;Holes</source>
        <translation>&amp;Позиции</translation>
    </message>
    <message>
        <source>&amp;Symbols</source>
        <translation>&amp;Символы</translation>
    </message>
    <message>
        <source>&amp;Tries</source>
        <translation>Попы&amp;тки</translation>
    </message>
    <message>
        <source>Possible codes: {count}</source>
        <translation>Возможных кодов: {count}</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>The address that the host has now, or their invitation.</source>
        <translation>Нынешний адрес ведущего или его приглашение.</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Предложить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>It is contacted only when you make or use an invitation, and your friend must use the same one. Leave this empty for the public relay, or type off for none.</source>
        <translation>К нему обращаются, только когда вы создаёте или используете приглашение, и у друга должен быть тот же. Оставьте поле пустым для общего ретранслятора или введите off, чтобы отключить.</translation>
    </message>
    <message>
        <source>Just now {variable} is set to {relay}, and wins over this.</source>
        <translation>Сейчас переменная {variable} равна {relay}, и она важнее этой настройки.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>The row is empty</source>
        <translation>Ряд пуст</translation>
    </message>
    <message>
        <source>{name}, pinned</source>
        <translation>{name}, закреплено</translation>
    </message>
    <message>
        <source>{name}, crossed out</source>
        <translation>{name}, вычеркнуто</translation>
    </message>
    <message>
        <source>{name}, confirmed</source>
        <translation>{name}, подтверждено</translation>
    </message>
    <message>
        <source>{key} is {first}, and with Shift it is {second}.</source>
        <translation>{key} — {first}, а с Shift — {second}.</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Your board</source>
        <translation>Ваша доска</translation>
    </message>
    <message>
        <source>{name}, at your code</source>
        <translation>{name}: ваш код</translation>
    </message>
    <message>
        <source>away</source>
        <translation>не в сети</translation>
    </message>
    <message>
        <source>no code yet</source>
        <translation>кода ещё нет</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>не начато</translation>
    </message>
    <message>
        <source>in {tries}</source>
        <translation>за {tries}</translation>
    </message>
    <message>
        <source>not cracked</source>
        <translation>не отгадан</translation>
    </message>
    <message>
        <source>Win this round by {points} to get ahead</source>
        <translation>Для лидерства нужен перевес {points} в раунде</translation>
    </message>
    <message>
        <source>{name} must win this round by {points} to get ahead</source>
        <translation>{name}: для лидерства нужен перевес {points} в раунде</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Счёт равный</translation>
    </message>
    <message>
        <source>You lead by {points}</source>
        <translation>Вы впереди на {points}</translation>
    </message>
    <message>
        <source>{name} leads by {points}</source>
        <translation>{name} впереди на {points}</translation>
    </message>
    <message>
        <source>Crack it in {tries} to level the score</source>
        <translation>Отгадайте за {tries}, чтобы сравнять счёт</translation>
    </message>
    <message>
        <source>{name} levels the score by cracking it in {tries}</source>
        <translation>{name} сравняет счёт, если отгадает за {tries}</translation>
    </message>
    <message>
        <source>Crack it in {tries} and you win</source>
        <translation>Отгадайте за {tries}, и вы победите</translation>
    </message>
    <message>
        <source>{name} wins by cracking it in {tries}</source>
        <translation>{name} победит, если отгадает за {tries}</translation>
    </message>
    <message>
        <source>Crack it in {tries} to end the round ahead</source>
        <translation>Отгадайте за {tries}, чтобы быть впереди</translation>
    </message>
    <message>
        <source>{name} ends the round ahead by cracking it in {tries}</source>
        <translation>{name} будет впереди, если отгадает за {tries}</translation>
    </message>
    <message>
        <source>You cannot be caught</source>
        <translation>Вас уже не догнать</translation>
    </message>
    <message>
        <source>You will end the round ahead</source>
        <translation>После раунда вы будете впереди</translation>
    </message>
    <message>
        <source>{name} cannot be caught</source>
        <translation>{name} уже не проиграет</translation>
    </message>
    <message>
        <source>{name} will end the round ahead</source>
        <translation>После раунда впереди будет {name}</translation>
    </message>
    <message>
        <source>You win, {low} to {high}</source>
        <translation>Вы победили, {low} : {high}</translation>
    </message>
    <message>
        <source>{name} wins, {low} to {high}</source>
        <translation>Побеждает {name}, {low} : {high}</translation>
    </message>
    <message>
        <source>In a match each try is a point, and fewest points wins. A code that is not cracked gives its breaker {unsolved} points and its maker {bonus}.</source>
        <translation>В матче каждая попытка — очко, а побеждает тот, у кого очков меньше. Очки за неотгаданный код: {unsolved} отгадывающему и {bonus} загадавшему.</translation>
    </message>
    <message>
        <source>A code that is not cracked counts {unsolved}, and {bonus} for its maker.</source>
        <translation>Неотгаданный код стоит {unsolved}, а загадавшему даёт {bonus}.</translation>
    </message>
    <message>
        <source>You made the better guesses.</source>
        <translation>Вы играли точнее.</translation>
    </message>
    <message>
        <source>You had more luck.</source>
        <translation>Вам везло больше.</translation>
    </message>
    <message>
        <source>{name} made the better guesses.</source>
        <translation>Точнее играет {name}.</translation>
    </message>
    <message>
        <source>{name} had more luck.</source>
        <translation>Удачливее в этот раз {name}.</translation>
    </message>
    <message>
        <source>Skill and luck were about even.</source>
        <translation>Мастерство и удача были почти равны.</translation>
    </message>
    <message>
        <source>Matches won: {wins}.</source>
        <translation>Побед в матчах: {wins}.</translation>
    </message>
    <message>
        <source>Drawn: {count}.</source>
        <translation>Ничьих: {count}.</translation>
    </message>
    <message numerus="yes">
        <source>After row {row}, {name} has %Ln code(s) left.</source>
        <translation>
            <numerusform>После ряда {row} у игрока {name} остался %Ln код.</numerusform>
            <numerusform>После ряда {row} у игрока {name} осталось %Ln кода.</numerusform>
            <numerusform>После ряда {row} у игрока {name} осталось %Ln кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Codes left for {name}</source>
        <translation>{name}: осталось кодов</translation>
    </message>
    <message>
        <source>Thinking time: {times}</source>
        <translation>Время на раздумья: {times}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
</context>
<context>
    <name>DuelBar</name>
    <message>
        <source>Score of %1: %2</source>
        <translation>%1, очки: %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Stopped. Restore the backup again to add what is missing.</source>
        <translation>Остановлено. Чтобы добавить остальное, восстановите копию ещё раз.</translation>
    </message>
    <message>
        <source>Games (*.json)</source>
        <translation>Партии (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Папка:</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>Тип файла:</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Mastermind and Bulls and Cows. With no shortcut, a menu opens.</source>
        <translation>Mastermind и «Быки и коровы». Без команды открывается меню.</translation>
    </message>
    <message>
        <source>the same rules and game number always give the same code</source>
        <translation>одни и те же правила и номер игры всегда дают один и тот же код</translation>
    </message>
    <message>
        <source>continue an unfinished game</source>
        <translation>продолжить незаконченную партию</translation>
    </message>
    <message>
        <source>a past day, which does not count for the streak</source>
        <translation>прошедший день; в серию не идёт</translation>
    </message>
    <message>
        <source>list your games</source>
        <translation>показать ваши партии</translation>
    </message>
    <message>
        <source>show your statistics</source>
        <translation>показать вашу статистику</translation>
    </message>
    <message>
        <source>grade each guess of a finished game</source>
        <translation>оценить каждый ход законченной партии</translation>
    </message>
    <message>
        <source>write a game to a file</source>
        <translation>записать партию в файл</translation>
    </message>
    <message>
        <source>read a game from a file</source>
        <translation>прочитать партию из файла</translation>
    </message>
    <message>
        <source>write all finished games and streaks to a file</source>
        <translation>записать все законченные партии и серии в файл</translation>
    </message>
    <message>
        <source>add the games and streaks of a backup</source>
        <translation>добавить партии и серии из резервной копии</translation>
    </message>
    <message>
        <source>let everybody in with no knock</source>
        <translation>впускать всех без спроса</translation>
    </message>
    <message>
        <source>also make an invitation, for a friend on another network</source>
        <translation>создать приглашение для друга из другой сети</translation>
    </message>
    <message>
        <source>an invitation, or host, host:port or [ipv6]:port with an optional /room</source>
        <translation>приглашение либо хост, хост:порт или [ipv6]:порт; можно добавить /комнату</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>правила</translation>
    </message>
    <message>
        <source>a preset, which the flags below override (default: %(default)s)</source>
        <translation>вариант игры; параметры ниже его уточняют (по умолчанию: %(default)s)</translation>
    </message>
    <message>
        <source>the length of a code</source>
        <translation>длина кода</translation>
    </message>
    <message>
        <source>how many colours or digits</source>
        <translation>число цветов или цифр</translation>
    </message>
    <message>
        <source>0 for no limit</source>
        <translation>0 — без ограничения</translation>
    </message>
    <message>
        <source>a symbol may stand twice</source>
        <translation>символы могут повторяться</translation>
    </message>
    <message>
        <source>digits instead of colours</source>
        <translation>цифры вместо цветов</translation>
    </message>
    <message>
        <source>a code may begin with 0</source>
        <translation>код может начинаться с 0</translation>
    </message>
    <message>
        <source>your name</source>
        <translation>ваше имя</translation>
    </message>
    <message>
        <source>default: the one played last, or easy with --number</source>
        <translation>по умолчанию: последняя сыгранная, а с --number — easy</translation>
    </message>
    <message>
        <source>default: the next that you have not finished</source>
        <translation>по умолчанию: следующая незаконченная</translation>
    </message>
    <message>
        <source>write this puzzle and the next five to a PDF, instead of playing</source>
        <translation>вместо игры записать эту задачу и пять следующих в PDF</translation>
    </message>
    <message>
        <source>match</source>
        <translation>матч</translation>
    </message>
    <message>
        <source>default: %(default)s</source>
        <translation>по умолчанию: %(default)s</translation>
    </message>
    <message>
        <source>at this keyboard</source>
        <translation>за этой клавиатурой</translation>
    </message>
    <message>
        <source>0 for no clock (default: %(default)s)</source>
        <translation>0 — без таймера (по умолчанию: %(default)s)</translation>
    </message>
    <message>
        <source>start when this many guests have joined</source>
        <translation>начать, когда придёт столько гостей</translation>
    </message>
    <message>
        <source>who makes the codes; with computer, you play too</source>
        <translation>кто загадывает коды; при computer вы тоже играете</translation>
    </message>
    <message>
        <source>who makes the first code (default: %(default)s)</source>
        <translation>кто загадывает первым (по умолчанию: %(default)s)</translation>
    </message>
    <message>
        <source>over the network, crack each other's codes at the same time</source>
        <translation>по сети отгадывать коды друг друга одновременно</translation>
    </message>
    <message>
        <source>how well the computer guesses (default: %(default)s)</source>
        <translation>уровень компьютера (по умолчанию: %(default)s)</translation>
    </message>
    <message>
        <source>as history lists it (default: the latest)</source>
        <translation>номер из списка history (по умолчанию: последняя партия)</translation>
    </message>
    <message>
        <source>an ID is a number that history lists</source>
        <translation>ID — это номер из списка history</translation>
    </message>
    <message>
        <source>There is no display for the window: mastermind-cli plays in the terminal.</source>
        <translation>Нет дисплея для окна: в терминале можно играть через mastermind-cli.</translation>
    </message>
    <message>
        <source>The window needs a library that this system lacks ({cause}). On Debian or Ubuntu, install: {packages}</source>
        <translation>Для окна нужна библиотека, которой нет в системе ({cause}). В Debian или Ubuntu установите: {packages}</translation>
    </message>
    <message>
        <source>Mastermind in a window.</source>
        <translation>Mastermind в окне.</translation>
    </message>
    <message>
        <source>add the game to the applications menu</source>
        <translation>добавить игру в меню приложений</translation>
    </message>
    <message>
        <source>take it out of the menu again</source>
        <translation>убрать её из меню</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n бык</numerusform>
            <numerusform>%n быка</numerusform>
            <numerusform>%n быков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n корова</numerusform>
            <numerusform>%n коровы</numerusform>
            <numerusform>%n коров</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black</source>
        <translation>
            <numerusform>%n чёрная</numerusform>
            <numerusform>%n чёрные</numerusform>
            <numerusform>%n чёрных</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white</source>
        <translation>
            <numerusform>%n белая</numerusform>
            <numerusform>%n белые</numerusform>
            <numerusform>%n белых</numerusform>
        </translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Цифра на своём месте</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Цифра есть, но не там</translation>
    </message>
    <message>
        <source>Right colour, right place</source>
        <translation>Цвет на своём месте</translation>
    </message>
    <message>
        <source>Right colour, wrong place</source>
        <translation>Цвет есть, но не там</translation>
    </message>
    <message numerus="yes">
        <source>{holes} of %n digit(s)</source>
        <translation>
            <numerusform>{holes} из %n цифры</numerusform>
            <numerusform>{holes} из %n цифр</numerusform>
            <numerusform>{holes} из %n цифр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{holes} of %n colour(s)</source>
        <translation>
            <numerusform>{holes} из %n цвета</numerusform>
            <numerusform>{holes} из %n цветов</numerusform>
            <numerusform>{holes} из %n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>повторы</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>Быки и коровы</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Супер</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свои правила</translation>
    </message>
    <message numerus="yes">
        <source>%n hole(s)</source>
        <translation>
            <numerusform>%n позиция</numerusform>
            <numerusform>%n позиции</numerusform>
            <numerusform>%n позиций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n цифра</numerusform>
            <numerusform>%n цифры</numerusform>
            <numerusform>%n цифр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n цвет</numerusform>
            <numerusform>%n цвета</numerusform>
            <numerusform>%n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>repeats allowed</source>
        <translation>с повторами</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>без повторов</translation>
    </message>
    <message>
        <source>may not begin with {key}</source>
        <translation>не начинается с {key}</translation>
    </message>
    <message>
        <source>may begin with 0</source>
        <translation>может начинаться с 0</translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies)</source>
        <translation>
            <numerusform>%n попытка</numerusform>
            <numerusform>%n попытки</numerusform>
            <numerusform>%n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>no limit on tries</source>
        <translation>попытки не ограничены</translation>
    </message>
    <message>
        <source>Fewest points wins</source>
        <translation>Чем меньше очков, тем лучше</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n раунд</numerusform>
            <numerusform>%n раунда</numerusform>
            <numerusform>%n раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>без таймера</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) a turn</source>
        <translation>
            <numerusform>%n секунда на ход</numerusform>
            <numerusform>%n секунды на ход</numerusform>
            <numerusform>%n секунд на ход</numerusform>
        </translation>
    </message>
    <message>
        <source>ties broken by time</source>
        <translation>при ничьей решает время</translation>
    </message>
    <message>
        <source>both at once</source>
        <translation>одновременно</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Both crack at once</source>
        <translation>Одновременно</translation>
    </message>
    <message>
        <source>Bull</source>
        <translation>Бык</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Корова</translation>
    </message>
    <message>
        <source>Bulls</source>
        <translation>Быки</translation>
    </message>
    <message>
        <source>Cows</source>
        <translation>Коровы</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>First codemaker: {name}</source>
        <translation>Первый код загадывает {name}</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Я</translation>
    </message>
    <message>
        <source>My opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>По жребию</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Номер игры</translation>
    </message>
    <message>
        <source>The computer's level</source>
        <translation>Уровень компьютера</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложный</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Идеальный</translation>
    </message>
    <message>
        <source>Played with help</source>
        <translation>С подсказками</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>{name}'s match</source>
        <translation>Матч, ведёт {name}</translation>
    </message>
    <message>
        <source>{name}'s party</source>
        <translation>Турнир, ведёт {name}</translation>
    </message>
    <message>
        <source>Match against the computer</source>
        <translation>Матч с компьютером</translation>
    </message>
    <message>
        <source>{me} against {name}</source>
        <translation>Матч: {me} и {name}</translation>
    </message>
    <message>
        <source>Match against {name}</source>
        <translation>Матч: вы и {name}</translation>
    </message>
    <message>
        <source>Paused: press Enter to play on</source>
        <translation>Пауза: нажмите Enter, чтобы продолжить</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Digits place pegs, Enter plays them, and Page Up reads a row.</source>
        <translation>Цифры ставят фишки, Enter делает ход, а Page Up зачитывает ряд.</translation>
    </message>
    <message>
        <source>Control B reads the screen.</source>
        <translation>Control B зачитывает экран.</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>A code is {holes} digits from 0 to {last}.</source>
        <translation>Код состоит из {holes} цифр от 0 до {last}.</translation>
    </message>
    <message>
        <source>Type colours by number or by name: {colours}.</source>
        <translation>Вводите цвета номерами или названиями: {colours}.</translation>
    </message>
    <message>
        <source>Keep your code in your head. Answer with bulls, then cows, such as 1 2.</source>
        <translation>Держите код в уме. В ответе — сначала быки, потом коровы, например 1 2.</translation>
    </message>
    <message>
        <source>Keep your code in your head. Answer with black, then white, such as 1 2.</source>
        <translation>Держите код в уме. В ответе — сначала чёрные, потом белые, например 1 2.</translation>
    </message>
    <message>
        <source>If the code is</source>
        <translation>Загадано</translation>
    </message>
    <message>
        <source>then the guess</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>The 1 is in its place, the 3 belongs elsewhere, and the 4 is not in the code. Marks never say which peg earned them.</source>
        <translation>1 стоит на своём месте, 3 — не на своём, а 4 в коде нет. Ответ не говорит, о какой фишке речь.</translation>
    </message>
    <message>
        <source>Warn of a guess that contradicts a row, or stop warning</source>
        <translation>Предупреждать ли о противоречивом ходе</translation>
    </message>
    <message>
        <source>After a hint, list the codes that fit</source>
        <translation>После подсказки перечислить подходящие коды</translation>
    </message>
    <message>
        <source>Hide the others' lines of chat, or show them again</source>
        <translation>Скрыть чужие сообщения или снова показать их</translation>
    </message>
    <message>
        <source>Keep your row to yourself as you type it, or show it again</source>
        <translation>Не показывать набираемый ряд или снова показывать</translation>
    </message>
    <message>
        <source>Show every row</source>
        <translation>Показать все ряды</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>The codemaker hides a code: a row of colours or digits. The codebreaker has to find it in as few tries as possible. A guess must itself be a legal code.</source>
        <translation>Один игрок загадывает код — ряд цветов или цифр. Другой должен отгадать его за как можно меньшее число попыток. Каждый ход и сам должен быть допустимым кодом.</translation>
    </message>
    <message>
        <source>Each guess earns a black peg, or bull, for every right symbol in the right hole, and a white peg, or cow, for every right symbol in another hole. Each peg of the code answers at most one peg of the guess, and marks never show which hole earned them.</source>
        <translation>За каждый верный символ на своём месте ход получает чёрную фишку (быка), а за каждый верный символ на чужом месте — белую (корову). Каждая фишка кода засчитывается не больше одного раза, и по ответу не видно, к какой позиции он относится.</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>a heading</comment>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>In each round both players make a code and crack one. Cracking it adds the tries used to your score. Failing or giving up adds 20 (the try limit plus 8), and takes 5 off the codemaker's score. Fewest points wins. Resigning loses, whatever the score.</source>
        <translation>В каждом раунде оба игрока по разу загадывают и отгадывают код. Отгадав, вы получаете столько очков, сколько потратили попыток. Не отгадав или сдавшись, вы получаете 20 очков (предел попыток плюс 8), а у загадавшего вычитается 5. Побеждает тот, у кого меньше очков. Сдавший матч проигрывает при любом счёте.</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>In a match each guess has one minute, unless you agree otherwise. When time runs out the try is spent, and the unfinished guess carries over to the next row.</source>
        <translation>В матче на каждый ход даётся минута, если вы не договорились иначе. Когда время выходит, попытка сгорает, а незаконченный ход переносится в следующий ряд.</translation>
    </message>
    <message>
        <source>A puzzle gives you guesses with their marks, its clues, and exactly one code fits them all. There is no clock. A wrong answer is shown the clue that it breaks.</source>
        <translation>В задаче даны ряды с ответами, и ко всем подходит ровно один код. Часов нет. При неверном решении показывается ряд, которому оно противоречит.</translation>
    </message>
    <message>
        <source>Choose it before your first guess. A guess that cannot be the code is then refused, and costs no try.</source>
        <translation>Включите её до первого хода. Тогда ход, который не может быть кодом, отклоняется и не тратит попытку.</translation>
    </message>
    <message>
        <source>Help and saving</source>
        <translation>Помощь и сохранение</translation>
    </message>
    <message>
        <source>Notes are always allowed. Hints are not, in a match between two people, and a board played with them stays out of streaks and records. Every move is saved as you make it, so you can leave at any moment and continue later.</source>
        <translation>Заметки разрешены всегда. В матче двух людей подсказок нет, а код, отгаданный с подсказками, не идёт в серии и рекорды. Каждый ход сразу сохраняется, так что можно выйти в любой момент и продолжить позже.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Варианты игры</translation>
    </message>
    <message>
        <source>Place a peg, or give a count</source>
        <translation>Поставить фишку или ввести число</translation>
    </message>
    <message>
        <source>Place a colour by its initial</source>
        <translation>Поставить цвет по первой букве</translation>
    </message>
    <message>
        <source>Fill the other holes with the last peg; or Shift and a click</source>
        <translation>Заполнить остальные позиции последней фишкой; или щелчок с Shift</translation>
    </message>
    <message>
        <source>Paste a code, or what a friend sent</source>
        <translation>Вставить код или то, что прислал друг</translation>
    </message>
    <message>
        <source>Choose a hole, the other count, or a step of a proof</source>
        <translation>Выбрать позицию, другое число или шаг доказательства</translation>
    </message>
    <message>
        <source>Have a screen reader say all that is on the screen</source>
        <translation>Зачитать всё программой чтения с экрана</translation>
    </message>
    <message>
        <source>Have it say one row at a time</source>
        <translation>Зачитывать по одному ряду</translation>
    </message>
    <message>
        <source>Press the highlighted button</source>
        <translation>Нажать выделенную кнопку</translation>
    </message>
    <message>
        <source>Take back a peg</source>
        <translation>Убрать фишку</translation>
    </message>
    <message>
        <source>Clear the row, or go back</source>
        <translation>Очистить ряд или вернуться назад</translation>
    </message>
    <message>
        <source>Repeat your last guess</source>
        <translation>Повторить свой последний ход</translation>
    </message>
    <message>
        <source>Choose a row to correct, when you mark</source>
        <translation>Выбрать ряд для исправления, когда отвечаете вы</translation>
    </message>
    <message>
        <source>Pin a peg, so that it carries to the next row</source>
        <translation>Закрепить фишку, чтобы она перешла в следующий ряд</translation>
    </message>
    <message>
        <source>Cross out a symbol, confirm it, or neither</source>
        <translation>Вычеркнуть символ, подтвердить его или снять отметку</translation>
    </message>
    <message>
        <source>Go to the notebook, or to the next button</source>
        <translation>Перейти к блокноту или следующей кнопке</translation>
    </message>
    <message>
        <source>In the notebook: choose a cell, and write no or yes</source>
        <translation>В блокноте: выбрать клетку и отметить «нет» или «да»</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>На игровом поле</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Mastermind and Bulls and Cows, alone or with a friend.</source>
        <translation>Mastermind и «Быки и коровы»: в одиночку или вдвоём.</translation>
    </message>
    <message>
        <source>Mastermind is a trademark of its owners. This game is not theirs, and they do not endorse it.</source>
        <translation>Mastermind — товарный знак его владельцев. Эта игра им не принадлежит и ими не одобрена.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company Ltd and others. Its sources are at {address}</source>
        <translation>Qt © The Qt Company Ltd и другие. Исходный код: {address}</translation>
    </message>
    <message>
        <source>The licences of everything bundled are in {path}.</source>
        <translation>Лицензии всех включённых компонентов находятся в {path}.</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>Журнал ошибок</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>%Ln code(s) still possible.</source>
        <translation>
            <numerusform>Остался %Ln возможный код.</numerusform>
            <numerusform>Осталось %Ln возможных кода.</numerusform>
            <numerusform>Осталось %Ln возможных кодов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something can be proved from there. Can you see what?</source>
        <translation>Отсюда можно сделать вывод. Видите какой?</translation>
    </message>
    <message>
        <source>It says that {noted}. That may be so, but no [row] proves it yet.</source>
        <translation>Записано, что {noted}. Возможно, так и есть, но из ответов это пока не следует.</translation>
    </message>
    <message>
        <source>A note is only a guess</source>
        <translation>Эта запись — лишь догадка</translation>
    </message>
    <message>
        <source>It says that {noted}, but the [row]s prove that {proved}.</source>
        <translation>Записано, что {noted}, но из ответов следует, что {proved}.</translation>
    </message>
    <message>
        <source>See [row] {rows}.</source>
        <translation>Смотрите ряд {rows}.</translation>
    </message>
    <message>
        <source>See [row]s {rows}.</source>
        <translation>Смотрите ряды {rows}.</translation>
    </message>
    <message>
        <source>A note is wrong</source>
        <translation>В заметках ошибка</translation>
    </message>
    <message>
        <source>This is the code</source>
        <translation>Это и есть код</translation>
    </message>
    <message>
        <source>A guess to try</source>
        <translation>Попробуйте такой ход</translation>
    </message>
    <message>
        <source>Every hole is settled. Read the code from the steps, and answer.</source>
        <translation>Все позиции определены. Соберите код из шагов и ответьте.</translation>
    </message>
    <message>
        <source>Not that: clue {row} would get {would}, but it got {has}.</source>
        <translation>Нет: в ряду {row} было бы {would}, а на деле {has}.</translation>
    </message>
    <message>
        <source>If that were the code, row {row} would get {would}, but it got {has}.</source>
        <translation>Будь это код, в ряду {row} было бы {would}, а на деле {has}.</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Подсказать</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Объяснить</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Показать код</translation>
    </message>
    <message>
        <source>Suggest a guess</source>
        <translation>Предложить ход</translation>
    </message>
    <message>
        <source>You have played this already, in row {row}.</source>
        <translation>Такой ход уже был, в ряду {row}.</translation>
    </message>
    <message>
        <source>Your notebook says that {noted}.</source>
        <translation>В блокноте записано, что {noted}.</translation>
    </message>
    <message>
        <source>Codes that still fit</source>
        <translation>Подходящие коды</translation>
    </message>
    <message>
        <source>of {total}</source>
        <translation>из {total}</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>Подходит только один код</translation>
    </message>
    <message>
        <source>Nothing is known yet</source>
        <translation>Пока ничего не известно</translation>
    </message>
    <message>
        <source>The search for a proof stopped</source>
        <translation>Поиск вывода остановлен</translation>
    </message>
    <message>
        <source>Nothing more can be proved</source>
        <translation>Больше выводов нет</translation>
    </message>
    <message>
        <source>You have all that you need. Play it!</source>
        <translation>Всё нужное уже известно. Ваш ход!</translation>
    </message>
    <message>
        <source>A good guess would try out {tests}, and seek holes for {places}.</source>
        <translation>Хороший ход проверит новое ({tests}) и поищет место для известного ({places}).</translation>
    </message>
    <message>
        <source>A good guess would try out {tests}.</source>
        <translation>Хороший ход проверит новое: {tests}.</translation>
    </message>
    <message>
        <source>A good guess would seek holes for {places}.</source>
        <translation>Хороший ход поищет место для известного: {places}.</translation>
    </message>
    <message>
        <source>A good guess would find out which of them is repeated.</source>
        <translation>Хороший ход выяснит, что из этого повторяется.</translation>
    </message>
    <message>
        <source>Of the {count} codes that fit, it would leave {worst} at most.</source>
        <translation>Подходящих кодов сейчас {count}, а останется максимум {worst}.</translation>
    </message>
    <message>
        <source>The shortest known win from here begins with {guess}.</source>
        <translation>Кратчайшая известная победа отсюда начинается с {guess}.</translation>
    </message>
    <message>
        <source>The shortest known win from here begins with {guess} ({colours}).</source>
        <translation>Кратчайшая известная победа отсюда начинается с {guess} ({colours}).</translation>
    </message>
    <message>
        <source>A best guess is {guess}.</source>
        <translation>Один из лучших ходов — {guess}.</translation>
    </message>
    <message>
        <source>A best guess is {guess} ({colours}).</source>
        <translation>Один из лучших ходов — {guess} ({colours}).</translation>
    </message>
    <message>
        <source>It cannot be the code, but it is a good test.</source>
        <translation>Кодом это быть не может, зато это хорошая проверка.</translation>
    </message>
    <message>
        <source>It earns no credit in the review.</source>
        <translation>В разборе он в заслугу не пойдёт.</translation>
    </message>
    <message>
        <source>This cannot be the code: it contradicts row {row}.</source>
        <translation>Это заведомо не код: ход противоречит ряду {row}.</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>шаг {number}</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Correct the note</source>
        <translation>Исправить запись</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm</source>
        <translation>dd.MM.yyyy HH:mm</translation>
    </message>
    <message>
        <source>Custom {holes}x{symbols}</source>
        <translation>Свои {holes}x{symbols}</translation>
    </message>
    <message>
        <source>Computer ({level})</source>
        <translation>Компьютер ({level})</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не закончена</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Прервана</translation>
    </message>
    <message>
        <source>The game is deleted.</source>
        <translation>Партия удалена.</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Участие</translation>
    </message>
    <message>
        <source>Won, {mine} to {theirs}</source>
        <translation>Победа, {mine}:{theirs}</translation>
    </message>
    <message>
        <source>Drawn, {mine} to {theirs}</source>
        <translation>Ничья, {mine}:{theirs}</translation>
    </message>
    <message>
        <source>Lost, {mine} to {theirs}</source>
        <translation>Поражение, {mine}:{theirs}</translation>
    </message>
    <message>
        <source>Cracked in {tries}</source>
        <translation>С {tries}-й попытки</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>Первое место: {names}</translation>
    </message>
    <message>
        <source>Standings not kept</source>
        <translation>Таблица не сохранена</translation>
    </message>
    <message>
        <source>Place {place} of {among}</source>
        <translation>Место {place} из {among}</translation>
    </message>
    <message>
        <source>by number</source>
        <translation>по номеру</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>тренировка</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>импорт</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>с подсказками</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Повреждена</translation>
    </message>
    <message>
        <source>No games yet. Each game that you play is kept here.</source>
        <translation>Партий пока нет. Здесь будет храниться каждая ваша партия.</translation>
    </message>
    <message>
        <source>The game was exported to {path}.</source>
        <translation>Партия экспортирована в {path}.</translation>
    </message>
    <message>
        <source>The sheet is in {path}, ready to print.</source>
        <translation>Лист сохранён в {path} и готов к печати.</translation>
    </message>
    <message>
        <source>The backup was written to {path}. Finished games in it: {count}.</source>
        <translation>Резервная копия записана в {path}. Законченных партий в ней: {count}.</translation>
    </message>
    <message>
        <source>Damaged games left out: {count}.</source>
        <translation>Пропущено повреждённых партий: {count}.</translation>
    </message>
    <message>
        <source>Everything in that backup is here already.</source>
        <translation>Всё, что есть в этой копии, уже здесь.</translation>
    </message>
    <message>
        <source>The backup is restored. Games added: {added}; here already: {had}.</source>
        <translation>Копия восстановлена. Добавлено партий: {added}; уже было: {had}.</translation>
    </message>
    <message>
        <source>A daily code counts only once, so its other attempt is now practice.</source>
        <translation>Код дня засчитывается один раз, поэтому другая попытка стала тренировкой.</translation>
    </message>
    <message>
        <source>The game was imported.</source>
        <translation>Партия импортирована.</translation>
    </message>
    <message>
        <source>That game is already in the history.</source>
        <translation>Эта партия уже есть в истории.</translation>
    </message>
    <message>
        <source>The game was imported as number {number}.</source>
        <translation>Партия импортирована под номером {number}.</translation>
    </message>
    <message>
        <source>That game is already in the history, as number {number}.</source>
        <translation>Эта партия уже есть в истории под номером {number}.</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>games</comment>
        <translation>Начатые</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>games</comment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>games</comment>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Sort: {column}</source>
        <translation>Порядок: {column}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s). Pick one to review or continue.</source>
        <translation>
            <numerusform>%Ln партия. Выберите, какую разобрать или продолжить.</numerusform>
            <numerusform>%Ln партии. Выберите, какую разобрать или продолжить.</numerusform>
            <numerusform>%Ln партий. Выберите, какую разобрать или продолжить.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Удалить навсегда</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Подходящих партий нет.</translation>
    </message>
    <message>
        <source>Change the search or the filter</source>
        <translation>Измените запрос или фильтр</translation>
    </message>
    <message>
        <source>Play a game, or import one</source>
        <translation>Сыграйте партию или импортируйте её</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Type the rest of the invitation, or press Escape: {letters}</source>
        <translation>Введите приглашение до конца или нажмите Esc: {letters}</translation>
    </message>
    <message>
        <source>Choose how to play</source>
        <translation>Выберите, как играть</translation>
    </message>
    <message>
        <source>your own rules</source>
        <translation>на ваш вкус</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a card's button</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Посмотреть итог</translation>
    </message>
    <message>
        <source>Play today's</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>The arrow keys go through the ways to play.</source>
        <translation>Стрелки перебирают способы игры.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message numerus="yes">
        <source>The computer has hidden %n digit(s) in a row.</source>
        <translation>
            <numerusform>Компьютер загадал ряд из %n цифры.</numerusform>
            <numerusform>Компьютер загадал ряд из %n цифр.</numerusform>
            <numerusform>Компьютер загадал ряд из %n цифр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer has hidden %n coloured peg(s) in a row.</source>
        <translation>
            <numerusform>Компьютер загадал ряд из %n цветной фишки.</numerusform>
            <numerusform>Компьютер загадал ряд из %n цветных фишек.</numerusform>
            <numerusform>Компьютер загадал ряд из %n цветных фишек.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some may be the same.</source>
        <translation>Они могут повторяться.</translation>
    </message>
    <message>
        <source>All are different.</source>
        <translation>Все они разные.</translation>
    </message>
    <message>
        <source>Guess anything at all: its marks will say how close it came.</source>
        <translation>Сделайте любой ход: ответ покажет, насколько он близок.</translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Отгадайте код</translation>
    </message>
    <message>
        <source>Nothing in that guess is in the code, which tells you a lot.</source>
        <translation>Ничего из этого хода в коде нет, а это уже о многом говорит.</translation>
    </message>
    <message>
        <source>One of your symbols is in the right hole.</source>
        <translation>Один из ваших символов стоит на своём месте.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your symbols are in the right hole.</source>
        <translation>
            <numerusform>%n из ваших символов стоит на своём месте.</numerusform>
            <numerusform>%n из ваших символов стоят на своих местах.</numerusform>
            <numerusform>%n из ваших символов стоят на своих местах.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of your symbols is in the code, but in another hole.</source>
        <translation>Один из ваших символов есть в коде, но на другой позиции.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your symbols are in the code, but in other holes.</source>
        <translation>
            <numerusform>%n из ваших символов есть в коде, но на другой позиции.</numerusform>
            <numerusform>%n из ваших символов есть в коде, но на других позициях.</numerusform>
            <numerusform>%n из ваших символов есть в коде, но на других позициях.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marks do not say which: they are only counts, and their order means nothing.</source>
        <translation>Ответ не говорит, какие именно: важно только число отметок, а не их порядок.</translation>
    </message>
    <message>
        <source>Keep what you learn in the notebook.</source>
        <translation>Записывайте выводы в блокнот.</translation>
    </message>
    <message>
        <source>Compare the rows: what changed, and what did that do to the marks?</source>
        <translation>Сравните ряды: что поменялось и как от этого изменился ответ?</translation>
    </message>
    <message>
        <source>Try a guess that would have earned the marks of every row so far.</source>
        <translation>Попробуйте ход, который согласуется со всеми прежними ответами.</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Address: {address}</source>
        <translation>Адрес: {address}</translation>
    </message>
    <message>
        <source>Knock: {name}</source>
        <translation>Стучится: {name}</translation>
    </message>
    <message>
        <source>Invitation: {invitation}</source>
        <translation>Приглашение: {invitation}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Режим</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Сеть</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>С&amp;правка</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>History, statistics, review, export and import; backup</source>
        <translation>История, статистика, разбор, экспорт и импорт; резервная копия</translation>
    </message>
    <message>
        <source>A calendar of daily codes</source>
        <translation>Календарь кодов дня</translation>
    </message>
    <message>
        <source>New to the game? Press Enter to learn it on one board.</source>
        <translation>Играете впервые? Нажмите Enter, чтобы научиться за одну партию.</translation>
    </message>
    <message>
        <source>Type a number, help or quit</source>
        <translation>Введите номер, «помощь» или «выход»</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Прошлые партии</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Your friend's name</source>
        <translation>Имя друга</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Гостей</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>If you are the first at a server, you propose: {rules}, {terms}</source>
        <translation>Если на сервере вас ещё никто не ждёт, вы предложите: {rules}, {terms}</translation>
    </message>
    <message>
        <source>Change that</source>
        <translation>Изменить эти настройки</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>Какая партия</translation>
    </message>
    <message>
        <source>Review a game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>Delete a game</source>
        <translation>Удалить партию</translation>
    </message>
    <message>
        <source>Type a number, or back</source>
        <translation>Введите номер или «назад»</translation>
    </message>
    <message>
        <source>Press Enter for the menu</source>
        <translation>Нажмите Enter, чтобы вернуться в меню</translation>
    </message>
    <message>
        <source>The game's ID</source>
        <translation>Номер партии</translation>
    </message>
    <message>
        <source>Delete game {number} for good</source>
        <translation>Удалить партию {number} навсегда</translation>
    </message>
    <message>
        <source>Which board</source>
        <translation>Какой код</translation>
    </message>
    <message>
        <source>From which row</source>
        <translation>С какого ряда</translation>
    </message>
    <message>
        <source>The game's ID, or Enter for the latest</source>
        <translation>Номер партии или Enter для последней</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>{question}:</source>
        <translation>{question}:</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Which game</source>
        <comment>rules</comment>
        <translation>Какие правила</translation>
    </message>
    <message>
        <source>Which grade</source>
        <translation>Какая сложность</translation>
    </message>
    <message>
        <source>To print a sheet: {command}</source>
        <translation>Чтобы напечатать лист: {command}</translation>
    </message>
    <message>
        <source>Which puzzle</source>
        <translation>Какая задача</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Число раундов</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Больше настроек</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Draw a right colour in the right place as a white peg</source>
        <translation>Отмечать цвет на своём месте белой фишкой</translation>
    </message>
    <message>
        <source>Warn of a guess that contradicts a row</source>
        <translation>Предупреждать о ходе, который противоречит ответам</translation>
    </message>
    <message>
        <source>Beep when your turn comes</source>
        <translation>Подавать сигнал, когда ваш ход</translation>
    </message>
    <message>
        <source>Digits instead of colours</source>
        <translation>Цифры вместо цветов</translation>
    </message>
    <message>
        <source>May a symbol stand twice</source>
        <translation>Разрешить повторы</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Число позиций</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Число цифр</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Число цветов</translation>
    </message>
    <message>
        <source>Tries, or 0 for no limit</source>
        <translation>Число попыток (0 — без ограничения)</translation>
    </message>
    <message>
        <source>May a code begin with 0</source>
        <translation>Разрешить 0 в начале кода</translation>
    </message>
    <message>
        <source>Seconds a turn, or 0 for no clock</source>
        <translation>Секунд на ход (0 — без таймера)</translation>
    </message>
    <message>
        <source>First codemaker</source>
        <translation>Кто загадывает первым</translation>
    </message>
    <message>
        <source>Break a tie by thinking time</source>
        <translation>При ничьей учитывать время на раздумья</translation>
    </message>
    <message>
        <source>A day, a date, - or + for another month, or back</source>
        <translation>День, дата, - или + для смены месяца либо «назад»</translation>
    </message>
    <message>
        <source>After a day stand the tries that its code took.</source>
        <translation>Рядом с днём указано, за сколько попыток отгадан его код.</translation>
    </message>
    <message>
        <source>Games nearby will be listed here.</source>
        <translation>Здесь появятся игры поблизости.</translation>
    </message>
    <message>
        <source>To watch and not play, type watch before the address.</source>
        <translation>Чтобы смотреть, а не играть, введите перед адресом «смотреть».</translation>
    </message>
    <message>
        <source>An address, an invitation, or the number of a game nearby</source>
        <translation>Адрес, приглашение или номер игры поблизости</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>More ways to play</source>
        <translation>Другие режимы</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Export this game…</source>
        <translation>Экспорт этой партии…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Mute the chat</source>
        <translation>Скрывать чужие сообщения</translation>
    </message>
    <message>
        <source>Show my row as I build it</source>
        <translation>Показывать мой ряд до хода</translation>
    </message>
    <message>
        <source>Relay for invitations…</source>
        <translation>Ретранслятор для приглашений…</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Digits on pegs</source>
        <translation>Цифры на фишках</translation>
    </message>
    <message>
        <source>White pegs mean the right place</source>
        <translation>Белая фишка значит «на своём месте»</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Beep when it is my turn</source>
        <translation>Сигнал, когда мой ход</translation>
    </message>
    <message>
        <source>Warn of contradictions (counts as help)</source>
        <translation>Предупреждать о противоречиях (считается подсказкой)</translation>
    </message>
    <message>
        <source>Open the log's folder</source>
        <translation>Открыть папку с журналом ошибок</translation>
    </message>
    <message>
        <source>List in the applications menu</source>
        <translation>Показывать в меню приложений</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Друг</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Listening on port {port}</source>
        <translation>Ожидание подключений на порту {port}</translation>
    </message>
    <message>
        <source>Server {name}</source>
        <translation>Сервер {name}</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>кабель</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>virtual network</source>
        <translation>виртуальная сеть</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>только этот компьютер</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Нет сети</translation>
    </message>
    <message>
        <source>Opponent away</source>
        <translation>Соперник не в сети</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключено</translation>
    </message>
    <message>
        <source>If Windows asks about its firewall, tick both private and public networks, and choose Allow.</source>
        <translation>Если спросит брандмауэр Windows, отметьте частные и общедоступные сети и выберите «Разрешить».</translation>
    </message>
    <message>
        <source>If macOS asks about incoming connections or the local network, choose Allow.</source>
        <translation>Если macOS спросит о входящих подключениях или локальной сети, выберите «Разрешить».</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it must let port {port} in.</source>
        <translation>Если на этом компьютере есть брандмауэр, он должен пропускать порт {port}.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Переподключение…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Нет подключения</translation>
    </message>
    <message>
        <source>Somebody tried to join with an older version of Mastermind. Ask them to update.</source>
        <translation>Кто-то пытался присоединиться со старой версией Mastermind. Попросите обновить игру.</translation>
    </message>
    <message>
        <source>A round waits for those who came by your invitation.</source>
        <translation>Раунд ждёт тех, кто пришёл по вашему приглашению.</translation>
    </message>
    <message>
        <source>Your own network is down, or has changed. The match is kept.</source>
        <translation>У вас пропала или сменилась сеть. Матч сохранён.</translation>
    </message>
    <message>
        <source>Your own network is down: check your Wi-Fi or cable. The match is kept.</source>
        <translation>У вас пропала сеть: проверьте Wi-Fi или кабель. Матч сохранён.</translation>
    </message>
    <message>
        <source>{name} has left; the party is kept.</source>
        <translation>{name} больше не в игре; турнир сохранён.</translation>
    </message>
    <message>
        <source>{name} has left; the match is kept.</source>
        <translation>{name} больше не в игре; матч сохранён.</translation>
    </message>
    <message>
        <source>The server has stopped; the match is kept.</source>
        <translation>Сервер остановлен; матч сохранён.</translation>
    </message>
    <message>
        <source>If you are cut off for two minutes, {name} may claim the win.</source>
        <translation>Если связи не будет две минуты, {name} сможет забрать победу.</translation>
    </message>
    <message>
        <source>The match is kept.</source>
        <translation>Матч сохранён.</translation>
    </message>
    <message>
        <source>{problem} Still trying to reach the right one…</source>
        <translation>{problem} Попытки связаться с нужным продолжаются…</translation>
    </message>
    <message>
        <source>Reconnecting… {problem}</source>
        <translation>Переподключение… {problem}</translation>
    </message>
    <message>
        <source>Reconnecting… The game goes on when the host is back.</source>
        <translation>Переподключение… Игра продолжится, когда ведущий вернётся.</translation>
    </message>
    <message>
        <source>Reconnecting… The connection to {address} was lost.</source>
        <translation>Переподключение… Связь с {address} потеряна.</translation>
    </message>
    <message>
        <source>You have kept {name} waiting, and they may claim the win.</source>
        <translation>{name} ждёт вас слишком долго и может забрать победу.</translation>
    </message>
    <message>
        <source>{name} is waiting for you, and may claim the win in {time}.</source>
        <translation>{name} ждёт вас и сможет забрать победу через {time}.</translation>
    </message>
    <message>
        <source>{name} has been away for {time} in all.</source>
        <translation>{name}: не в сети уже {time} в сумме.</translation>
    </message>
    <message>
        <source>{name} has still not chosen a code.</source>
        <translation>{name} никак не загадает код.</translation>
    </message>
    <message>
        <source>{name} has still not begun the board.</source>
        <translation>{name} никак не начнёт отгадывать.</translation>
    </message>
    <message>
        <source>Time away: {times}</source>
        <translation>Время без связи: {times}</translation>
    </message>
    <message>
        <source>{name} will be told that you resigned once you are connected.</source>
        <translation>{name} узнает, что вы сдались, когда связь восстановится.</translation>
    </message>
    <message>
        <source>{name} asks for a rematch.</source>
        <translation>{name} предлагает реванш.</translation>
    </message>
    <message>
        <source>{name} does not want a rematch just now.</source>
        <translation>{name} пока не хочет реванша.</translation>
    </message>
    <message>
        <source>Other terms: {terms}.</source>
        <translation>Другие условия: {terms}.</translation>
    </message>
    <message>
        <source>{name}'s program is not answering.</source>
        <translation>{name}: программа не отвечает.</translation>
    </message>
    <message>
        <source>Is nobody getting through?</source>
        <translation>Никто не может войти?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Your seat is waiting</source>
        <translation>Ваше место ждёт вас</translation>
    </message>
    <message>
        <source>Nobody is waiting</source>
        <translation>Никто не ждёт</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Уже идёт</translation>
    </message>
    <message>
        <source>{name} is away. The match goes on when they reconnect.</source>
        <translation>{name} не в сети. Матч продолжится, когда связь восстановится.</translation>
    </message>
    <message>
        <source>You can claim the win, or keep waiting.</source>
        <translation>Можно забрать победу или подождать ещё.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Копировать адрес</translation>
    </message>
    <message>
        <source>Your friend can join at {address}, on this network only.</source>
        <translation>Друг может войти по адресу {address}, но только из этой сети.</translation>
    </message>
    <message>
        <source>Your friend chooses Join, and types this or picks you from the list. It works only on this network.</source>
        <translation>Друг выбирает «Войти в игру» и вводит этот адрес или находит вас в списке. Это работает только в этой сети.</translation>
    </message>
    <message>
        <source>Your guests can join at {address}, on this network only.</source>
        <translation>Гости могут войти по адресу {address}, но только из этой сети.</translation>
    </message>
    <message>
        <source>Your guests choose Join, and type this or pick you from the list. It works only on this network.</source>
        <translation>Гости выбирают «Войти в игру» и вводят этот адрес или находят вас в списке. Это работает только в этой сети.</translation>
    </message>
    <message>
        <source>invitation</source>
        <translation>приглашение</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>В этой сети</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Arrows choose a cell. Minus writes no, and plus writes yes.</source>
        <translation>Стрелки выбирают клетку. Минус означает «нет», плюс — «да».</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Click a cell for no, and again for yes.</source>
        <translation>Щелчок по клетке — «нет», ещё один — «да».</translation>
    </message>
    <message>
        <source>What is proved</source>
        <translation>Что доказано</translation>
    </message>
    <message>
        <source>In?</source>
        <comment>a notebook's heading: is it in the code?</comment>
        <translation>Есть?</translation>
    </message>
    <message>
        <source>Noted: {facts}</source>
        <translation>Записано: {facts}</translation>
    </message>
    <message>
        <source>Erased: {facts}</source>
        <translation>Стёрто: {facts}</translation>
    </message>
    <message>
        <source>{name} in the code?</source>
        <translation>{name} есть в коде?</translation>
    </message>
    <message>
        <source>{name} in hole {hole}?</source>
        <translation>{name} в позиции {hole}?</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Вернуться к игре</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Раньше</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Позже ›</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Идёт расчёт…</translation>
    </message>
    <message>
        <source>Past daily codes</source>
        <translation>Прошлые коды дня</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>About Mastermind</source>
        <translation>О программе Mastermind</translation>
    </message>
    <message>
        <source>Back up my games</source>
        <translation>Сделать резервную копию</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановить из копии</translation>
    </message>
    <message>
        <source>Import a game</source>
        <translation>Импортировать партию</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Waiting for a friend to join</source>
        <translation>Ждём, когда подключится друг</translation>
    </message>
    <message>
        <source>Next, {maker} hides a code while {breaker} looks away.</source>
        <translation>Дальше {maker} загадывает код, а {breaker} отворачивается.</translation>
    </message>
    <message>
        <source>No try is lost while you wait.</source>
        <translation>Пока вы ждёте, попытки не сгорают.</translation>
    </message>
    <message>
        <source>Join at {address}</source>
        <translation>Вход: {address}</translation>
    </message>
    <message>
        <source>It is covered, in case this screen is in everybody's sight.</source>
        <translation>Он скрыт на случай, если этот экран видят все.</translation>
    </message>
    <message>
        <source>{name} has still to choose a code</source>
        <translation>Ждём, пока {name} загадает код</translation>
    </message>
    <message>
        <source>Choose your code</source>
        <translation>Загадайте код</translation>
    </message>
    <message>
        <source>If you play again, each guest chooses Play again too.</source>
        <translation>Если вы сыграете ещё раз, гости выбирают то же самое.</translation>
    </message>
    <message>
        <source>They see your name, and decide who comes in.</source>
        <translation>Ведущий видит ваше имя и решает, кого впустить.</translation>
    </message>
    <message>
        <source>Mark its guess</source>
        <translation>Ответьте на ход</translation>
    </message>
    <message>
        <source>Think of a code, then mark this guess</source>
        <translation>Загадайте код и ответьте на этот ход</translation>
    </message>
    <message>
        <source>Next, you hide a code.</source>
        <translation>Дальше загадываете вы.</translation>
    </message>
    <message>
        <source>Next, you crack a code.</source>
        <translation>Дальше отгадываете вы.</translation>
    </message>
    <message>
        <source>Clear row</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Enter your code to see which rows were marked wrongly.</source>
        <translation>Введите свой код, чтобы увидеть ряды с неверным ответом.</translation>
    </message>
    <message>
        <source>Ask to pause</source>
        <translation>Попросить паузу</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Пропустить урок</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Согласиться</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Заполнить</translation>
    </message>
    <message>
        <source>Show the rows</source>
        <translation>Показать ряды</translation>
    </message>
    <message>
        <source>Copy the number</source>
        <translation>Копировать номер</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Принять реванш</translation>
    </message>
    <message>
        <source>Withdraw the offer</source>
        <translation>Отозвать предложение</translation>
    </message>
    <message>
        <source>Leave the party?</source>
        <translation>Выйти из турнира?</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, отвернитесь!</translation>
    </message>
    <message>
        <source>Correct row {row}</source>
        <translation>Исправьте ряд {row}</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>The computer is assuming that one row is wrong.</source>
        <translation>Компьютер исходит из того, что один ответ неверен.</translation>
    </message>
    <message>
        <source>The pencil beside a row corrects it.</source>
        <translation>Исправить ряд можно карандашом возле него.</translation>
    </message>
    <message>
        <source>Leave at no cost</source>
        <translation>Выйти без штрафа</translation>
    </message>
    <message>
        <source>{name} is cracking your code</source>
        <translation>{name} отгадывает ваш код</translation>
    </message>
    <message>
        <source>Marking is automatic.</source>
        <translation>Ответы даются автоматически.</translation>
    </message>
    <message>
        <source>The clock starts when you are ready.</source>
        <translation>Таймер пойдёт, когда вы начнёте.</translation>
    </message>
    <message>
        <source>The code is hidden</source>
        <translation>Код загадан</translation>
    </message>
    <message>
        <source>Show my code</source>
        <translation>Показать мой код</translation>
    </message>
    <message>
        <source>Cover my code</source>
        <translation>Скрыть мой код</translation>
    </message>
    <message>
        <source>That code is against the rules.</source>
        <translation>Такой код нарушает правила.</translation>
    </message>
    <message numerus="yes">
        <source>%n hole(s) to fill</source>
        <translation>
            <numerusform>Заполните ещё %n позицию</numerusform>
            <numerusform>Заполните ещё %n позиции</numerusform>
            <numerusform>Заполните ещё %n позиций</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Party</name>
    <message>
        <source>Standings</source>
        <translation>Таблица</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody cracks the same code at the same time. Each try is a point, and a code that is not cracked costs {unsolved}. Fewest points wins, then least thinking time.</source>
        <translation>Все одновременно отгадывают один код. Каждая попытка даёт очко, а неотгаданный код стоит {unsolved}. Побеждает тот, у кого меньше очков, а при равенстве — меньше времени на раздумья.</translation>
    </message>
    <message>
        <source>Nobody has arrived yet</source>
        <translation>Пока никто не пришёл</translation>
    </message>
    <message>
        <source>Nobody has cracked it yet</source>
        <translation>Пока никто не отгадал</translation>
    </message>
    <message>
        <source>Cracked by {count} of {all}</source>
        <translation>Отгадали: {count} из {all}</translation>
    </message>
    <message>
        <source>A shared win: {names}</source>
        <translation>Общая победа: {names}</translation>
    </message>
    <message>
        <source>You win the party!</source>
        <translation>Вы выиграли турнир!</translation>
    </message>
    <message>
        <source>{name} wins the party</source>
        <translation>Турнир выигрывает {name}</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>вне игры</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>со след. раунда</translation>
    </message>
    <message>
        <source>{name} makes the codes.</source>
        <translation>Коды загадывает {name}.</translation>
    </message>
    <message>
        <source>{name}'s computer draws the codes, and {name} plays too.</source>
        <translation>Ведёт {name}, а коды загадывает компьютер, так что {name} тоже играет.</translation>
    </message>
    <message>
        <source>What to host</source>
        <translation>Что создать</translation>
    </message>
    <message>
        <source>A match for two</source>
        <translation>Матч на двоих</translation>
    </message>
    <message>
        <source>A party of up to 40</source>
        <translation>Турнир, до 40 гостей</translation>
    </message>
    <message>
        <source>I make them, and watch</source>
        <translation>Загадываю я и смотрю</translation>
    </message>
    <message>
        <source>The computer draws them, and I play</source>
        <translation>Загадывает компьютер, я играю</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Следующий раунд</translation>
    </message>
    <message>
        <source>The codes</source>
        <translation>Коды</translation>
    </message>
    <message>
        <source>Start the party when everybody is here</source>
        <translation>Начните турнир, когда все соберутся</translation>
    </message>
    <message>
        <source>Give your guests the address or an invitation, and wait for them</source>
        <translation>Дайте гостям адрес или приглашение и дождитесь их</translation>
    </message>
    <message>
        <source>Wait for {name} to start the party</source>
        <translation>Подождите, пока {name} начнёт турнир</translation>
    </message>
    <message>
        <source>Choose a code for everybody to crack</source>
        <translation>Загадайте код для всех</translation>
    </message>
    <message>
        <source>Begin the next round when everybody is ready</source>
        <translation>Начните следующий раунд, когда все будут готовы</translation>
    </message>
    <message>
        <source>Wait for {name} to begin the round</source>
        <translation>Подождите, пока {name} начнёт раунд</translation>
    </message>
    <message>
        <source>Wait for the players. The wall shows marks only</source>
        <translation>Подождите игроков. На табло видны только ответы</translation>
    </message>
    <message>
        <source>This round began without you, so you play from the next</source>
        <translation>Раунд начался без вас, вы играете со следующего</translation>
    </message>
    <message>
        <source>Until this round ends, the others see you as {name}.</source>
        <translation>До конца раунда остальные видят вас под именем {name}.</translation>
    </message>
    <message>
        <source>Your name is taken, so here you are {name}.</source>
        <translation>Ваше имя занято, поэтому здесь вы {name}.</translation>
    </message>
</context>
<context>
    <name>PathView</name>
    <message>
        <source>Choose a puzzle. A star is a solve with no hint and no wrong answer.</source>
        <translation>Выберите задачу. Звёздочка — решение без подсказок и ошибок.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>The last code</source>
        <translation>Последний код</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Easy</source>
        <comment>a grade</comment>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a grade</comment>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a grade</comment>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>One clue at a time is enough</source>
        <translation>Хватает одного ряда за раз</translation>
    </message>
    <message>
        <source>Two clues must be taken together</source>
        <translation>Нужно сопоставить два ряда</translation>
    </message>
    <message>
        <source>Three clues or more must be taken together</source>
        <translation>Нужно сопоставить три ряда или больше</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>Exactly one code fits these clues</source>
        <translation>К этим рядам подходит ровно один код</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>Доказательство</translation>
    </message>
    <message>
        <source>step {number} of {steps}</source>
        <translation>шаг {number} из {steps}</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Ваш путь</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Все задачи</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a button</comment>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Print a sheet</source>
        <translation>Напечатать</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Не решена</translation>
    </message>
    <message>
        <source>See how it could be found.</source>
        <translation>Посмотрите, как её можно было решить.</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Решена за {time}</translation>
    </message>
    <message>
        <source>A clean solve: no hint, and no wrong answer.</source>
        <translation>Чистое решение: без подсказок и ошибок.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong answer(s)</source>
        <translation>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>After {wrong}.</source>
        <translation>После {wrong}.</translation>
    </message>
    <message>
        <source>With hints.</source>
        <translation>С подсказками.</translation>
    </message>
    <message>
        <source>With hints, and after {wrong}.</source>
        <translation>С подсказками и после {wrong}.</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>брошена</translation>
    </message>
    <message>
        <source>clean in {time}</source>
        <translation>чисто за {time}</translation>
    </message>
    <message>
        <source>solved in {time}</source>
        <translation>решена за {time}</translation>
    </message>
    <message>
        <source>half done</source>
        <translation>начата</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>решена %n</numerusform>
            <numerusform>решено %n</numerusform>
            <numerusform>решено %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clean</source>
        <translation>
            <numerusform>чисто %n</numerusform>
            <numerusform>чисто %n</numerusform>
            <numerusform>чисто %n</numerusform>
        </translation>
    </message>
    <message>
        <source>best {time}</source>
        <translation>рекорд {time}</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} из {all}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>No marks at all</source>
        <translation>Совсем пустой ответ</translation>
    </message>
    <message>
        <source>Each clue is a guess with the marks that it earned. Begin with the one that has none: nothing in it is in the code. Cross those out in the notebook.</source>
        <translation>Каждый ряд — это ход и ответ на него. Начните с ряда с пустым ответом: ничего из него в коде нет. Вычеркните это в блокноте.</translation>
    </message>
    <message>
        <source>Nothing in its place</source>
        <translation>Ничего на своём месте</translation>
    </message>
    <message>
        <source>When no mark of a clue says “right place”, each of its symbols is either out or belongs in another hole. Cross out the cells where they stand.</source>
        <translation>Если в ответе нет ни одного «на своём месте», то каждый символ ряда либо не входит в код, либо стоит в другой позиции. Вычеркните клетки, где они стоят.</translation>
    </message>
    <message>
        <source>The marks are used up</source>
        <translation>Ответ исчерпан</translation>
    </message>
    <message>
        <source>When what you know to be in explains every mark of a clue, the rest of that clue is out.</source>
        <translation>Если то, что точно есть в коде, объясняет весь ответ ряда, остального из этого ряда в коде нет.</translation>
    </message>
    <message>
        <source>The marks need the rest</source>
        <translation>Для ответа нужно всё остальное</translation>
    </message>
    <message>
        <source>Take what you know to be out away from a clue. If only as many symbols are left as it has marks, they are all in.</source>
        <translation>Уберите из ряда то, чего в коде точно нет. Если символов осталось столько же, сколько отметок в ответе, все они есть в коде.</translation>
    </message>
    <message>
        <source>One place is left</source>
        <translation>Осталось одно место</translation>
    </message>
    <message>
        <source>When a symbol is in, and is crossed out in every hole but one, it must be in that one.</source>
        <translation>Если символ есть в коде и вычеркнут во всех позициях, кроме одной, он стоит именно в ней.</translation>
    </message>
    <message>
        <source>Two clues differ a little</source>
        <translation>Два ряда почти совпадают</translation>
    </message>
    <message>
        <source>Find two clues that are almost alike. Whatever changed between them is what changed the marks.</source>
        <translation>Найдите два почти одинаковых ряда. Ответ изменился именно из-за того, чем они различаются.</translation>
    </message>
    <message>
        <source>Suppose it were so</source>
        <translation>Предположите, что это так</translation>
    </message>
    <message>
        <source>When no clue settles a thing, suppose it, and follow where it leads. If another clue would then have the wrong marks, it is not so.</source>
        <translation>Если ни один ряд не решает вопроса, сделайте предположение и проследите его. Если у другого ряда тогда вышел бы не тот ответ, оно неверно.</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Назад</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Дальше ›</translation>
    </message>
</context>
<context>
    <name>PuzzleQueue</name>
    <message>
        <source>Looking for clues that leave one answer…</source>
        <translation>Подбираются ряды с единственным решением…</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>nothing was typed</source>
        <translation>ничего не введено</translation>
    </message>
    <message>
        <source>{holes} digits are needed</source>
        <translation>цифр должно быть {holes}</translation>
    </message>
    <message>
        <source>{holes} colours are needed</source>
        <translation>цветов должно быть {holes}</translation>
    </message>
    <message>
        <source>{text} is not a digit</source>
        <translation>«{text}» — не цифра</translation>
    </message>
    <message>
        <source>{text} is not a colour</source>
        <translation>«{text}» — не цвет</translation>
    </message>
    <message>
        <source>{text} could be {colour} or {other_colour}</source>
        <translation>«{text}» может означать и {colour}, и {other_colour}</translation>
    </message>
    <message>
        <source>{text} could be a count or a colour, so name each peg</source>
        <translation>«{text}» может быть и количеством, и цветом: назовите каждую фишку</translation>
    </message>
    <message>
        <source>the digits are 0 to {last}</source>
        <translation>допустимы цифры от 0 до {last}</translation>
    </message>
    <message>
        <source>the colours are 1 to {last}</source>
        <translation>допустимы цвета от 1 до {last}</translation>
    </message>
    <message>
        <source>{key} is there twice</source>
        <translation>цифра {key} встречается дважды</translation>
    </message>
    <message>
        <source>{key} ({colour}) is there twice</source>
        <translation>цвет {key} ({colour}) встречается дважды</translation>
    </message>
    <message>
        <source>the code may not begin with {key}</source>
        <translation>код не может начинаться с {key}</translation>
    </message>
    <message>
        <source>two counts are needed, such as 1 2</source>
        <translation>нужны два числа, например 1 2</translation>
    </message>
    <message>
        <source>{text} is not a count or a kind of mark</source>
        <translation>«{text}» — не число и не вид ответа</translation>
    </message>
    <message>
        <source>this does not say how many are misplaced; give exact, then misplaced, such as 1 2</source>
        <translation>здесь не сказано, сколько не на месте; укажите, сколько на месте и сколько не на месте, например 1 2</translation>
    </message>
    <message>
        <source>this does not say how many are exact; give exact, then misplaced, such as 1 2</source>
        <translation>здесь не сказано, сколько на месте; укажите, сколько на месте и сколько не на месте, например 1 2</translation>
    </message>
    <message>
        <source>one of these counts may include the other; give exact, then misplaced, such as 1 2</source>
        <translation>одно из этих чисел может включать другое; укажите, сколько на месте и сколько не на месте, например 1 2</translation>
    </message>
    <message>
        <source>your preferences swap black and white, so either could be exact; give two counts, exact first</source>
        <translation>в ваших настройках чёрный и белый поменяны местами, поэтому неясно, какой из них значит «на месте»; укажите два числа: сначала сколько на месте</translation>
    </message>
    <message>
        <source>both counts are for the same kind of mark</source>
        <translation>оба числа относятся к одному и тому же</translation>
    </message>
    <message>
        <source>a count cannot be negative</source>
        <translation>число не может быть отрицательным</translation>
    </message>
    <message>
        <source>that is more marks than holes</source>
        <translation>в сумме выходит больше, чем позиций</translation>
    </message>
    <message>
        <source>no guess can earn that</source>
        <translation>такого ответа не бывает</translation>
    </message>
    <message>
        <source>a code has {low} to {high} holes</source>
        <translation>позиций в коде может быть от {low} до {high}</translation>
    </message>
    <message>
        <source>a game has {low} to {high} symbols</source>
        <translation>символов в игре может быть от {low} до {high}</translation>
    </message>
    <message>
        <source>a board has {low} to {high} tries, or no limit</source>
        <translation>попыток может быть от {low} до {high} или без ограничения</translation>
    </message>
    <message>
        <source>without repeats, {holes} holes need at least {holes} symbols</source>
        <translation>без повторов для {holes} позиций нужно не меньше {holes} символов</translation>
    </message>
    <message>
        <source>a match has {low} to {high} rounds</source>
        <translation>раундов в матче может быть от {low} до {high}</translation>
    </message>
    <message>
        <source>a turn lasts {low} to {high} seconds, or has no clock</source>
        <translation>на ход даётся от {low} до {high} секунд, либо игра идёт без таймера</translation>
    </message>
    <message>
        <source>only two people can break a tie by time</source>
        <translation>время решает ничью только в матче двух людей</translation>
    </message>
    <message>
        <source>only a network match is played both at once</source>
        <translation>одновременно отгадывают только в сетевом матче</translation>
    </message>
    <message>
        <source>a name has 1 to {high} characters</source>
        <translation>символов в имени может быть от 1 до {high}</translation>
    </message>
    <message>
        <source>a name needs something that can be seen</source>
        <translation>в имени должен быть хотя бы один видимый символ</translation>
    </message>
    <message>
        <source>a game number is {low} to {high}</source>
        <translation>номер игры — это число от {low} до {high}</translation>
    </message>
    <message>
        <source>the friend's code {text} has a wrong or missing letter. Compare it with their message, or paste it</source>
        <translation>в коде друга {text} неверная или пропущенная буква. Сверьте его с сообщением или вставьте</translation>
    </message>
    <message>
        <source>the clipboard has no game number, puzzle, friend's code or invitation</source>
        <translation>в буфере обмена нет ни номера игры, ни задачи, ни кода друга, ни приглашения</translation>
    </message>
    <message>
        <source>nothing was added, because of line {line}: {cause}</source>
        <translation>ничего не добавлено из-за строки {line}: {cause}</translation>
    </message>
    <message>
        <source>no other board is kept for these rules</source>
        <translation>для этих правил нет другой сохранённой доски</translation>
    </message>
    <message>
        <source>that move is out of turn</source>
        <translation>этот ход сделан вне очереди</translation>
    </message>
    <message>
        <source>that move came too late</source>
        <translation>этот ход сделан слишком поздно</translation>
    </message>
    <message>
        <source>row {row} has no marks to correct</source>
        <translation>в ряду {row} нет ответа, который можно исправить</translation>
    </message>
    <message>
        <source>it could not be read ({text})</source>
        <translation>данные не удалось прочитать ({text})</translation>
    </message>
    <message>
        <source>hints are for your turn to guess</source>
        <translation>подсказки даются, только когда отгадываете вы</translation>
    </message>
    <message>
        <source>there is no help in a match between two people</source>
        <translation>в матче двух людей подсказок нет</translation>
    </message>
    <message>
        <source>a match between two people is reviewed only when it is over</source>
        <translation>матч двух людей можно разобрать только после его окончания</translation>
    </message>
    <message>
        <source>that game has no finished board to review</source>
        <translation>в этой партии нет доигранного кода для разбора</translation>
    </message>
    <message>
        <source>that game has no board to retry</source>
        <translation>в этой партии нечего переигрывать</translation>
    </message>
    <message>
        <source>the match has not begun</source>
        <translation>матч ещё не начался</translation>
    </message>
    <message>
        <source>that is for when you mark the guesses yourself</source>
        <translation>это работает, только когда на ходы отвечаете вы</translation>
    </message>
    <message>
        <source>there is no single slip to play on from</source>
        <translation>играть дальше можно, только если противоречие объясняется одной ошибкой</translation>
    </message>
    <message>
        <source>notes are for the code that you are cracking</source>
        <translation>заметки ведутся только для кода, который вы отгадываете</translation>
    </message>
    <message>
        <source>you have no code to crack</source>
        <translation>сейчас вы не отгадываете код</translation>
    </message>
    <message>
        <source>the game is paused</source>
        <translation>игра на паузе</translation>
    </message>
    <message>
        <source>there is no win to claim</source>
        <translation>сейчас забрать победу нельзя</translation>
    </message>
    <message>
        <source>you can claim the win in {time}</source>
        <translation>забрать победу можно будет через {time}</translation>
    </message>
    <message>
        <source>you cannot claim the win while the next move is yours</source>
        <translation>нельзя забрать победу, пока ход за вами</translation>
    </message>
    <message>
        <source>the turn goes on when you are both back</source>
        <translation>ход продолжится, когда оба игрока будут в сети</translation>
    </message>
    <message>
        <source>only a match has a rematch</source>
        <translation>реванш бывает только в матче</translation>
    </message>
    <message>
        <source>no game is open</source>
        <translation>нет открытой партии</translation>
    </message>
    <message>
        <source>only a match can be resigned</source>
        <translation>сдать можно только матч</translation>
    </message>
    <message>
        <source>the game is not over yet</source>
        <translation>партия ещё не окончена</translation>
    </message>
    <message>
        <source>the match is not over yet</source>
        <translation>матч ещё не закончен</translation>
    </message>
    <message>
        <source>that is for finding a host who has moved</source>
        <translation>это нужно, только если у хоста сменился адрес</translation>
    </message>
    <message>
        <source>waiting for the marks</source>
        <translation>ждём ответа</translation>
    </message>
    <message>
        <source>the computer is thinking</source>
        <translation>компьютер думает</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} покидает матч</translation>
    </message>
    <message>
        <source>waiting for {name} to agree</source>
        <translation>ждём, согласится ли {name}</translation>
    </message>
    <message>
        <source>with a hint, this game will not count for your statistics, streaks and records</source>
        <translation>с подсказкой эта партия не пойдёт в статистику, серии и рекорды</translation>
    </message>
    <message>
        <source>you have begun a board with these rules. A new one gives it up, and it counts as not cracked</source>
        <translation>вы уже отгадываете код по этим правилам. Начать новый — значит сдаться: прежний будет засчитан как неотгаданный</translation>
    </message>
    <message>
        <source>codes are listed after a hint, once {limit} or fewer fit</source>
        <translation>коды перечисляются после подсказки, когда их остаётся не больше {limit}</translation>
    </message>
    <message>
        <source>here a warning would try out answers for you</source>
        <translation>здесь предупреждение проверяло бы ответы за вас</translation>
    </message>
    <message>
        <source>there is no unfinished game to continue</source>
        <translation>незаконченных партий нет</translation>
    </message>
    <message>
        <source>the code is shown, and the board counts as not cracked</source>
        <translation>код будет открыт и засчитан как неотгаданный</translation>
    </message>
    <message>
        <source>resigning loses the match, whatever the score</source>
        <translation>сдав матч, вы проиграете при любом счёте</translation>
    </message>
    <message>
        <source>your latest moves could not be saved, and are lost</source>
        <translation>последние ходы не удалось сохранить, они потеряны</translation>
    </message>
    <message>
        <source>it is saved, and Continue brings you back. If you stay away for two minutes, your opponent may claim the win</source>
        <translation>матч сохранён, «Продолжить» вернёт вас в него. Если вас не будет две минуты, соперник сможет забрать победу</translation>
    </message>
    <message>
        <source>it is saved, but your opponent cannot play until you continue it</source>
        <translation>матч сохранён, но соперник не сможет играть, пока вы его не продолжите</translation>
    </message>
    <message>
        <source>your opponent does not know yet that you resigned. Continue tells them later</source>
        <translation>соперник ещё не знает, что вы сдались. Сообщить ему можно позже, выбрав «Продолжить»</translation>
    </message>
    <message>
        <source>a deleted game cannot be brought back</source>
        <translation>удалённую партию нельзя вернуть</translation>
    </message>
    <message>
        <source>a line of chat needs something that can be seen</source>
        <translation>в сообщении должен быть хотя бы один видимый символ</translation>
    </message>
    <message>
        <source>no guest or watcher is called {text}</source>
        <translation>нет ни гостя, ни зрителя по имени {text}</translation>
    </message>
    <message>
        <source>they leave the party and its standings, their chat is deleted, and only you can let them in again</source>
        <translation>гость покинет турнир и таблицу, его сообщения будут удалены, и впустить его снова сможете только вы</translation>
    </message>
    <message>
        <source>type your name first, so that the others know who you are</source>
        <translation>сначала введите имя, чтобы остальные знали, кто вы</translation>
    </message>
    <message>
        <source>that is for the host of a match or a party</source>
        <translation>это может только ведущий матча или турнира</translation>
    </message>
    <message>
        <source>nobody is waiting to be let in</source>
        <translation>у входа никто не ждёт</translation>
    </message>
    <message>
        <source>nobody called {text} is waiting to be let in</source>
        <translation>у входа нет никого по имени {text}</translation>
    </message>
    <message>
        <source>nobody is watching</source>
        <translation>зрителей нет</translation>
    </message>
    <message>
        <source>nobody has asked for a rematch</source>
        <translation>никто не предлагал реванш</translation>
    </message>
    <message>
        <source>the host has not let you in: ask them, and try again</source>
        <translation>ведущий вас не впустил: поговорите с ним и попробуйте снова</translation>
    </message>
    <message>
        <source>too many are waiting to be let in, or somebody at your own address already is: try again in a moment</source>
        <translation>у входа слишком много людей, или с вашего адреса уже кто-то ждёт: попробуйте чуть позже</translation>
    </message>
    <message>
        <source>that invitation has a wrong or missing letter. It has four groups of five: compare it with your friend's message, or paste it</source>
        <translation>в приглашении есть неверная или пропущенная буква. В нём четыре группы по пять букв: сверьте его с сообщением друга или вставьте</translation>
    </message>
    <message>
        <source>that is an invitation to play together, so give it to Join</source>
        <translation>это приглашение сыграть вместе: введите его в «Войти в игру»</translation>
    </message>
    <message>
        <source>that is a game to play by yourself, not an invitation: paste it on the home screen or at the menu</source>
        <translation>это игра для одного, а не приглашение: вставьте её на главном экране или в меню</translation>
    </message>
    <message>
        <source>the invitation that you made stops working</source>
        <translation>созданное вами приглашение перестанет действовать</translation>
    </message>
    <message>
        <source>invitations need a relay, and it is switched off: choose one in the preferences, unless MASTERMIND_RELAY does</source>
        <translation>для приглашений нужен ретранслятор, а он отключён: выберите его в настройках, если его не задаёт MASTERMIND_RELAY</translation>
    </message>
    <message>
        <source>"{text}" is not a relay: give its host and port, such as relay.example.org:4001, or off</source>
        <translation>«{text}» — не ретранслятор: укажите хост и порт, например relay.example.org:4001, или off</translation>
    </message>
    <message>
        <source>your friend is not hosting with that invitation: ask them to continue their game, or to send a new invitation</source>
        <translation>друг сейчас не ведёт игру с этим приглашением: попросите его продолжить игру или прислать новое</translation>
    </message>
    <message>
        <source>the relay {relay} cannot be reached: check this computer's internet connection, or agree with your friend on another relay</source>
        <translation>ретранслятор {relay} недоступен: проверьте подключение к интернету или договоритесь с другом о другом ретрансляторе</translation>
    </message>
    <message>
        <source>{relay} does not answer as a relay should: if this Wi-Fi has a sign-in page, open that first, or agree with your friend on another relay</source>
        <translation>{relay} отвечает не так, как ретранслятор: если у этой сети Wi-Fi есть страница входа, сначала откройте её, или договоритесь с другом о другом ретрансляторе</translation>
    </message>
    <message>
        <source>whoever answered through {relay} could not prove that they sent the invitation, so they were told nothing: agree with your friend on another relay</source>
        <translation>тот, кто ответил через {relay}, не доказал, что приглашение от него, и ничего не узнал: договоритесь с другом о другом ретрансляторе</translation>
    </message>
    <message>
        <source>a port is 1 to 65535</source>
        <translation>порт — это число от 1 до 65535</translation>
    </message>
    <message>
        <source>the address is incomplete</source>
        <translation>адрес неполный</translation>
    </message>
    <message>
        <source>{text} is too large: each part of an address is 0 to 255</source>
        <translation>{text} — слишком много: каждая часть адреса должна быть от 0 до 255</translation>
    </message>
    <message>
        <source>"{text}" is not an address. One looks like 192.168.1.23</source>
        <translation>«{text}» — не адрес. Адрес выглядит так: 192.168.1.23</translation>
    </message>
    <message>
        <source>{address} did not answer, and seems to be on another network, since this computer is {own}: join your friend's Wi-Fi, or ask them for an invitation</source>
        <translation>{address} не отвечает и, похоже, находится в другой сети, ведь ваш адрес — {own}: подключитесь к Wi-Fi друга или попросите у него приглашение</translation>
    </message>
    <message>
        <source>{address} did not answer in time, and is on the internet: its router and firewall must let port {port} through. It is easier to ask your friend for an invitation</source>
        <translation>{address} не отвечает и находится в интернете: его роутер и брандмауэр должны пропускать порт {port}. Проще попросить у друга приглашение</translation>
    </message>
    <message>
        <source>the game at {address} has been closed: try again when it is back</source>
        <translation>игра по адресу {address} закрыта: попробуйте снова, когда её откроют</translation>
    </message>
    <message>
        <source>the game at {address} is full, and closed to watchers: ask your friend to host a new one, or a party, which takes 40</source>
        <translation>в игре по адресу {address} нет мест, и она закрыта для зрителей: попросите друга создать новую или турнир на 40 гостей</translation>
    </message>
    <message>
        <source>the game at {address} is full, but you can watch it</source>
        <translation>в игре по адресу {address} нет мест, но её можно смотреть</translation>
    </message>
    <message>
        <source>the match at {address} is closed to watchers: at a server both players must allow them when they join. If your friends are in a room, add it to the address, as in {host}/kitchen</source>
        <translation>матч по адресу {address} закрыт для зрителей: на сервере их должны разрешить при входе оба игрока. Если друзья играют в комнате, добавьте её к адресу, например {host}/кухня</translation>
    </message>
    <message>
        <source>the host has removed you</source>
        <translation>ведущий вас исключил</translation>
    </message>
    <message>
        <source>the host has no seat for you: they have given it away, or are hosting another game. To knock again, join anew</source>
        <translation>у ведущего нет для вас места: его отдали другому или идёт другая игра. Чтобы постучаться снова, войдите в игру заново</translation>
    </message>
    <message>
        <source>the journal of games was damaged, and no game could be read from it. It is now at {path}. If you have a backup, restore it</source>
        <translation>журнал партий был повреждён, и ни одну партию прочитать не удалось. Он перенесён в {path}. Если у вас есть резервная копия, восстановите её</translation>
    </message>
    <message>
        <source>the dodging codemaker can keep track of 100,000 codes at most, so choose fewer holes or symbols</source>
        <translation>хитрый соперник следит не больше чем за 100 000 кодов: выберите меньше позиций или символов</translation>
    </message>
    <message>
        <source>a room's name has at most {high} characters</source>
        <translation>символов в названии комнаты может быть не больше {high}</translation>
    </message>
    <message>
        <source>these signs are not known; give exact, then misplaced, such as 1 2</source>
        <translation>эти знаки не распознаны; укажите, сколько на месте и сколько не на месте, например 1 2</translation>
    </message>
    <message>
        <source>that is ambiguous, since books disagree on which sign is exact; give two counts, exact first</source>
        <translation>это неоднозначно: в разных книгах «на месте» обозначают по-разному; укажите два числа, первым — сколько на месте</translation>
    </message>
    <message>
        <source>the rules before the number in {text} are mistyped</source>
        <translation>в {text} опечатка в правилах перед номером</translation>
    </message>
    <message>
        <source>in strict play a guess must fit every row, and this one breaks row {row}</source>
        <translation>в строгой игре такой ход запрещён: он противоречит ряду {row}</translation>
    </message>
    <message>
        <source>that breaks clue {row}</source>
        <translation>это противоречит ряду {row}</translation>
    </message>
    <message>
        <source>the assistant follows at most {most} rows</source>
        <translation>помощник ведёт не больше {most} рядов</translation>
    </message>
    <message>
        <source>there is no row {row}</source>
        <translation>ряда {row} нет</translation>
    </message>
    <message>
        <source>there is no change to take back</source>
        <translation>нет изменений, которые можно отменить</translation>
    </message>
    <message>
        <source>a party cannot be paused</source>
        <translation>турнир нельзя поставить на паузу</translation>
    </message>
    <message>
        <source>each preset has a daily code; custom rules have none</source>
        <translation>код дня есть у каждого варианта игры, но не у своих правил</translation>
    </message>
    <message>
        <source>that day has not come yet</source>
        <translation>этот день ещё не наступил</translation>
    </message>
    <message>
        <source>this board is unfinished, so deleting it counts as giving it up</source>
        <translation>этот код не доигран: удалить его — значит сдаться</translation>
    </message>
    <message>
        <source>strict play is chosen before the first guess of a code that you crack alone</source>
        <translation>строгая игра включается до первого хода, когда вы отгадываете код в одиночку</translation>
    </message>
    <message>
        <source>there is no assistant while your match against {name} is open. Finish it, or delete it from the history</source>
        <translation>помощник недоступен, пока не окончен ваш матч (соперник: {name}). Доиграйте его или удалите из истории</translation>
    </message>
    <message>
        <source>there is no note to take back</source>
        <translation>нет заметки, которую можно отменить</translation>
    </message>
    <message>
        <source>no hint has anything for your notebook</source>
        <translation>из подсказок нечего записать в блокнот</translation>
    </message>
    <message>
        <source>the answer and its proof are shown, and the puzzle stays unsolved</source>
        <translation>будут показаны ответ и доказательство, а задача останется нерешённой</translation>
    </message>
    <message>
        <source>with a hint, this puzzle will not count as a clean solve</source>
        <translation>с подсказкой эта задача не будет считаться решённой чисто</translation>
    </message>
    <message>
        <source>your latest moves are not saved yet. If the disk is full, make room first. If you quit now they are lost, and so is a match or a party over the network</source>
        <translation>последние ходы ещё не сохранены. Если диск заполнен, сначала освободите место. Если выйти сейчас, они пропадут, а с ними и сетевой матч или турнир</translation>
    </message>
    <message>
        <source>chat is for a match over the network</source>
        <translation>чат есть только в сетевом матче</translation>
    </message>
    <message>
        <source>a line of chat has at most {high} characters, and this one has {length}</source>
        <translation>в сообщении может быть до {high} символов, а в этом их {length}</translation>
    </message>
    <message>
        <source>that is too many lines at once: wait a moment</source>
        <translation>слишком много сообщений подряд: немного подождите</translation>
    </message>
    <message>
        <source>you are not connected</source>
        <translation>нет соединения</translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation>{name} не в сети</translation>
    </message>
    <message>
        <source>nobody has asked for a pause</source>
        <translation>паузы никто не просил</translation>
    </message>
    <message>
        <source>the pause is about to end</source>
        <translation>пауза вот-вот закончится</translation>
    </message>
    <message>
        <source>you are only watching</source>
        <translation>вы только смотрите</translation>
    </message>
    <message>
        <source>that is for the host of a party</source>
        <translation>это может только ведущий турнира</translation>
    </message>
    <message>
        <source>that is not for this moment of the party</source>
        <translation>сейчас в турнире это невозможно</translation>
    </message>
    <message>
        <source>the host has not begun another party</source>
        <translation>ведущий ещё не начал новый турнир</translation>
    </message>
    <message>
        <source>a party has {low} to {high} guests</source>
        <translation>в турнире бывает от {low} до {high} гостей</translation>
    </message>
    <message>
        <source>a party needs at least {low} guests</source>
        <translation>для турнира нужно не меньше {low} гостей</translation>
    </message>
    <message>
        <source>each open board then counts as not cracked</source>
        <translation>все незаконченные доски будут считаться неотгаданными</translation>
    </message>
    <message>
        <source>no more rounds are played, and the standings are final</source>
        <translation>раундов больше не будет, и таблица станет итоговой</translation>
    </message>
    <message>
        <source>you cannot come back, and your other boards count as not cracked</source>
        <translation>вернуться будет нельзя, а остальные ваши доски будут считаться неотгаданными</translation>
    </message>
    <message>
        <source>the board counts as not cracked. The code is shown when the round ends</source>
        <translation>доска будет считаться неотгаданной. Код покажут в конце раунда</translation>
    </message>
    <message>
        <source>the party goes on, and Continue brings you back. A round that you miss counts as not cracked</source>
        <translation>турнир пойдёт дальше, а «Продолжить» вернёт вас в него. Пропущенный раунд считается неотгаданным</translation>
    </message>
    <message>
        <source>it is saved, but your guests cannot play until you continue it</source>
        <translation>всё сохранено, но гости не смогут играть, пока вы не вернётесь</translation>
    </message>
    <message>
        <source>the guests who have arrived are sent away</source>
        <translation>пришедшие гости будут отключены</translation>
    </message>
    <message>
        <source>the connection to {address} was refused: ask your friend to host the match first, and check the port</source>
        <translation>в подключении к {address} отказано: попросите друга сначала создать матч и проверьте порт</translation>
    </message>
    <message>
        <source>no computer called {host} was found: check the spelling, or type its numeric address</source>
        <translation>компьютер с именем {host} не найден: проверьте написание или введите его числовой адрес</translation>
    </message>
    <message>
        <source>there is no route to {host}: check that you are both on the same network</source>
        <translation>нет маршрута до {host}: проверьте, что вы с другом в одной сети</translation>
    </message>
    <message>
        <source>{address} did not answer in time: check the address, and that the host's firewall allows port {port}</source>
        <translation>{address} не отвечает: проверьте адрес и открыт ли порт {port} в брандмауэре хоста</translation>
    </message>
    <message>
        <source>your own network is down: check this computer's Wi-Fi or cable</source>
        <translation>у вас нет сети: проверьте Wi-Fi или кабель этого компьютера</translation>
    </message>
    <message>
        <source>the connection to {address} was refused, and that address is this computer's own: type the one on your friend's screen, or host the match here first</source>
        <translation>{address} отклоняет соединение, и это адрес вашего же компьютера: введите адрес с экрана друга или сначала создайте матч здесь</translation>
    </message>
    <message>
        <source>{address} did not answer on this network: check each digit, that your friend's computer is awake, and that its firewall allows port {port}</source>
        <translation>{address} не отвечает в этой сети: проверьте каждую цифру, не спит ли компьютер друга и открыт ли в его брандмауэре порт {port}</translation>
    </message>
    <message>
        <source>{address} cannot be reached: in System Settings &gt; Privacy &amp; Security &gt; Local Network, allow Mastermind, or the terminal that runs it. Then check each digit, and try again</source>
        <translation>{address} недоступен: в разделе «Системные настройки &gt; Конфиденциальность и безопасность &gt; Локальная сеть» разрешите доступ Mastermind или терминалу, в котором он запущен. Затем проверьте каждую цифру и повторите попытку</translation>
    </message>
    <message>
        <source>the match at {address} is closed to watchers</source>
        <translation>матч по адресу {address} закрыт для зрителей</translation>
    </message>
    <message>
        <source>the match at {address} has all the watchers that it can take</source>
        <translation>у матча по адресу {address} больше нет мест для зрителей</translation>
    </message>
    <message>
        <source>that match is no longer played at {address}</source>
        <translation>этот матч больше не идёт по адресу {address}</translation>
    </message>
    <message>
        <source>{address} is not a Mastermind host: check the address and the port</source>
        <translation>{address} — не хост Mastermind: проверьте адрес и порт</translation>
    </message>
    <message>
        <source>{address} runs another version of Mastermind: update both programs</source>
        <translation>По адресу {address} другая версия Mastermind: обновите обе программы</translation>
    </message>
    <message>
        <source>{address} runs an older version of Mastermind, which cannot encrypt: ask whoever runs it to update</source>
        <translation>на {address} старая версия Mastermind без шифрования: попросите обновить её</translation>
    </message>
    <message>
        <source>another host or server now answers at {address}, not the one that you began with. It was not given your seat. Check the address with your friend</source>
        <translation>по адресу {address} теперь отвечает другой хост или сервер, не тот, с которым вы начинали. Ваше место ему не передано. Уточните адрес у друга</translation>
    </message>
    <message>
        <source>the key that encrypts a match could not be written to {path} ({cause}): make room, and try again</source>
        <translation>не удалось записать ключ шифрования в {path} ({cause}): освободите место и повторите попытку</translation>
    </message>
    <message>
        <source>the key by which guests know this table was damaged, and is kept at {path}. A new one is in use, so guests cannot return to unfinished matches unless you put back a good copy</source>
        <translation>ключ, по которому вас узнают гости, был повреждён и сохранён как {path}. Создан новый, поэтому без исправной копии гости не смогут вернуться в незаконченные матчи</translation>
    </message>
    <message>
        <source>{address} does not have this match open: ask your friend to continue it, or check the address</source>
        <translation>По адресу {address} этот матч не открыт: попросите друга продолжить его или проверьте адрес</translation>
    </message>
    <message>
        <source>your seat was taken over by another of your programs: play on there</source>
        <translation>ваше место заняла другая ваша программа: продолжайте игру в ней</translation>
    </message>
    <message>
        <source>{address} refused your name: use 1 to {name_length} characters</source>
        <translation>{address} не принимает ваше имя: символов должно быть от 1 до {name_length}</translation>
    </message>
    <message>
        <source>{address} refused the room's name: use at most {room_length} characters</source>
        <translation>{address} не принимает название комнаты: символов должно быть не больше {room_length}</translation>
    </message>
    <message>
        <source>{address} has too many connections: try again in a moment</source>
        <translation>У {address} слишком много подключений: повторите чуть позже</translation>
    </message>
    <message>
        <source>{address} has gone silent: check your network</source>
        <translation>{address} больше не отвечает: проверьте сеть</translation>
    </message>
    <message>
        <source>{address} closed the connection: try again</source>
        <translation>Соединение закрыто со стороны {address}: попробуйте ещё раз</translation>
    </message>
    <message>
        <source>port {port} is already in use: close whatever uses it, or choose another port</source>
        <translation>порт {port} уже занят: закройте программу, которая его использует, или выберите другой</translation>
    </message>
    <message>
        <source>this computer cannot listen on port {port} there: use a port above 1023 and one of its own addresses</source>
        <translation>этот компьютер не может открыть порт {port} на этом адресе: укажите порт выше 1023 и один из его собственных адресов</translation>
    </message>
    <message>
        <source>{address} and this program could not understand each other ({cause}): update both and try again</source>
        <translation>{address} и эта программа не поняли друг друга ({cause}): обновите обе стороны и попробуйте ещё раз</translation>
    </message>
    <message>
        <source>the journal of games was damaged, and is kept at {path}. Games carried into the new one: {kept} of the {found} found</source>
        <translation>журнал партий был повреждён и сохранён как {path}. Перенесено в новый: {kept} из {found} найденных партий</translation>
    </message>
    <message>
        <source>the journal at {path} was found empty, so its games are gone, and a new one is begun. If you have a backup, restore it</source>
        <translation>журнал {path} оказался пустым: партии из него пропали, начат новый. Если у вас есть резервная копия, восстановите её</translation>
    </message>
    <message>
        <source>the file of your party, number {number} in the history, was damaged ({path}). Guests whose boards are kept: {kept}. Your other games are unharmed</source>
        <translation>файл вашего турнира (номер {number} в истории) был повреждён: {path}. Гостей, чья игра сохранена: {kept}. Остальные ваши партии целы</translation>
    </message>
    <message>
        <source>the game is not being saved to {path} ({cause}). You can play on, and it is saved as soon as that is put right</source>
        <translation>партия не сохраняется в {path} ({cause}). Можно играть дальше: она сохранится, как только это будет исправлено</translation>
    </message>
    <message>
        <source>nothing was restored, since game {position} of the backup is refused: {cause}</source>
        <translation>ничего не восстановлено, потому что партия {position} из копии не принята: {cause}</translation>
    </message>
    <message>
        <source>saving works again, and all that was missed has been saved</source>
        <translation>сохранение снова работает, всё пропущенное записано</translation>
    </message>
    <message>
        <source>the journal at {path} is from a newer version and is left untouched. Games are not being saved until you update</source>
        <translation>журнал {path} создан более новой версией и оставлен без изменений. Пока вы не обновите программу, партии не сохраняются</translation>
    </message>
    <message>
        <source>there is no such game</source>
        <translation>такой партии нет</translation>
    </message>
    <message>
        <source>that game is open in another window or terminal</source>
        <translation>эта партия открыта в другом окне или терминале</translation>
    </message>
    <message>
        <source>that game is damaged and cannot be opened</source>
        <translation>эта партия повреждена, открыть её нельзя</translation>
    </message>
    <message>
        <source>game {number} is damaged, and is passed over</source>
        <translation>партия {number} повреждена и пропущена</translation>
    </message>
    <message>
        <source>the journal at {path} could not be read ({cause})</source>
        <translation>не удалось прочитать журнал {path} ({cause})</translation>
    </message>
    <message>
        <source>no game has been played yet</source>
        <translation>ещё не сыграно ни одной партии</translation>
    </message>
    <message>
        <source>no game has been finished yet</source>
        <translation>ещё не закончено ни одной партии</translation>
    </message>
    <message>
        <source>that game is over</source>
        <translation>эта партия окончена</translation>
    </message>
    <message>
        <source>an imported game cannot be continued</source>
        <translation>импортированную партию нельзя продолжить</translation>
    </message>
    <message>
        <source>the game was not deleted: {path} cannot be written to</source>
        <translation>партия не удалена: запись в {path} невозможна</translation>
    </message>
    <message>
        <source>another server is keeping matches for port {port} in the same folder: choose another port, or set MASTERMIND_HOME</source>
        <translation>другой сервер уже хранит матчи для порта {port} в этой папке: выберите другой порт или задайте MASTERMIND_HOME</translation>
    </message>
    <message>
        <source>{path} could not be written ({cause})</source>
        <translation>Не удалось записать файл {path} ({cause})</translation>
    </message>
    <message>
        <source>{path} is the journal itself. Choose another file</source>
        <translation>{path} — это сам журнал партий. Выберите другой файл</translation>
    </message>
    <message>
        <source>{path} could not be read ({cause})</source>
        <translation>Не удалось прочитать файл {path} ({cause})</translation>
    </message>
    <message>
        <source>{path} is too big to be an exported game</source>
        <translation>Файл {path} слишком велик для экспортированной партии</translation>
    </message>
    <message>
        <source>{path} is not text in UTF-8 or UTF-16</source>
        <translation>Файл {path} — не текст в UTF-8 или UTF-16</translation>
    </message>
    <message>
        <source>{path} is cut short: the end of the game is missing</source>
        <translation>Файл {path} обрезан: не хватает конца партии</translation>
    </message>
    <message>
        <source>{path} is not valid JSON at line {position}</source>
        <translation>В файле {path} ошибка JSON в строке {position}</translation>
    </message>
    <message>
        <source>{path} is not an exported game</source>
        <translation>Файл {path} — не экспортированная партия</translation>
    </message>
    <message>
        <source>{path} is from a newer version. Update to import it</source>
        <translation>Файл {path} создан более новой версией. Чтобы импортировать его, обновите программу</translation>
    </message>
    <message>
        <source>{path} has a missing or wrong field ({cause})</source>
        <translation>В файле {path} пропущено или неверно одно из полей ({cause})</translation>
    </message>
    <message>
        <source>{path} fails its replay at event {position}: {cause}</source>
        <translation>Не удалось воспроизвести событие {position} из файла {path}: {cause}</translation>
    </message>
    <message>
        <source>{path} fails its audit: a code revealed is not the one that was hidden</source>
        <translation>Файл {path} не прошёл проверку: открыт не тот код, что был загадан</translation>
    </message>
    <message>
        <source>{path} fails its audit: a hidden code breaks the rules</source>
        <translation>Файл {path} не прошёл проверку: загаданный код нарушает правила</translation>
    </message>
    <message>
        <source>{path} fails its audit: a row is marked wrongly</source>
        <translation>Файл {path} не прошёл проверку: в одном из рядов неверный ответ</translation>
    </message>
    <message>
        <source>{path} is game {position} of the history, but with other moves</source>
        <translation>Файл {path} — это партия {position} из истории, но с другими ходами</translation>
    </message>
    <message>
        <source>{path} was not imported, since games are not being saved</source>
        <translation>Файл {path} не импортирован, так как партии не сохраняются</translation>
    </message>
    <message>
        <source>{path} is a backup: restore it instead</source>
        <translation>{path} — это резервная копия: её нужно восстановить, а не импортировать</translation>
    </message>
    <message>
        <source>{path} was not written, since it would be over {limit} MB</source>
        <translation>{path} не записан: он был бы больше {limit} МБ</translation>
    </message>
    <message>
        <source>{path} is not a backup</source>
        <translation>{path} — не резервная копия</translation>
    </message>
    <message>
        <source>{path} is one exported game: import it instead</source>
        <translation>{path} — это одна экспортированная партия: её нужно импортировать</translation>
    </message>
    <message>
        <source>{path} is too big to be a backup</source>
        <translation>{path} слишком велик для резервной копии</translation>
    </message>
    <message>
        <source>{path} is cut short: the end of the backup is missing</source>
        <translation>{path} обрезан: не хватает конца копии</translation>
    </message>
    <message>
        <source>{path} has been changed since it was written: its checksum does not match</source>
        <translation>{path} изменён после записи: контрольная сумма не сходится</translation>
    </message>
    <message>
        <source>the backup that had this name may hold games that the new file lacks, so it is kept as {path}</source>
        <translation>в копии с этим именем могут быть партии, которых нет в новом файле, поэтому она сохранена как {path}</translation>
    </message>
    <message>
        <source>no backup was written, since the journal at {path} cannot be read</source>
        <translation>копия не записана: не удаётся прочитать журнал {path}</translation>
    </message>
    <message>
        <source>{path} was not restored, since games are not being saved</source>
        <translation>{path} не восстановлен, так как партии не сохраняются</translation>
    </message>
    <message>
        <source>{path} was not restored in full ({cause}). Restore it again to add the rest</source>
        <translation>{path} восстановлен не полностью ({cause}). Чтобы добавить остальное, восстановите его ещё раз</translation>
    </message>
    <message>
        <source>the preference {key} in {path} is ignored: {cause}</source>
        <translation>настройка {key} в файле {path} пропущена: {cause}</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>«{text}» нет среди вариантов ({choices})</translation>
    </message>
    <message>
        <source>it is not text</source>
        <translation>это не текст</translation>
    </message>
    <message>
        <source>{path} has a line that could not be read, which is ignored</source>
        <translation>в файле {path} есть нечитаемая строка, она пропущена</translation>
    </message>
    <message>
        <source>the applications menu could not be changed: {cause}</source>
        <translation>не удалось изменить меню приложений: {cause}</translation>
    </message>
    <message>
        <source>the folder {path} could not be opened</source>
        <translation>не удалось открыть папку {path}</translation>
    </message>
    <message>
        <source>something went wrong. The details are in {path}</source>
        <translation>что-то пошло не так. Подробности — в {path}</translation>
    </message>
    <message>
        <source>that line is too long</source>
        <translation>строка слишком длинная</translation>
    </message>
    <message>
        <source>{text} is not a number</source>
        <translation>«{text}» — не число</translation>
    </message>
    <message>
        <source>type a number from 1 to {last}</source>
        <translation>нужен номер от 1 до {last}</translation>
    </message>
    <message>
        <source>type yes or no</source>
        <translation>нужно ответить «да» или «нет»</translation>
    </message>
    <message>
        <source>a port is 1 to 65535, or 0 for a free one</source>
        <translation>порт — это число от 1 до 65535 или 0 для любого свободного</translation>
    </message>
    <message>
        <source>say which, such as 3</source>
        <translation>нужно указать символ, например 3</translation>
    </message>
    <message>
        <source>give a hole from 1 to {last} and then its peg, such as 2 1</source>
        <translation>нужно указать позицию от 1 до {last}, а затем фишку, например 2 1</translation>
    </message>
    <message>
        <source>give a peg and then a hole from 1 to {last}, such as 3 in 2</source>
        <translation>нужно указать фишку, а затем позицию от 1 до {last}, например 3 в 2</translation>
    </message>
    <message>
        <source>"{text}" is not a date from {year} on. Write the year first, as in 2025-03-31</source>
        <translation>«{text}» — не дата начиная с {year} года. Сначала пишите год, например 2025-03-31</translation>
    </message>
    <message>
        <source>game {tag} has its own rules, and the flags ask for others</source>
        <translation>у игры {tag} свои правила, а в параметрах указаны другие</translation>
    </message>
    <message>
        <source>no code fits the rows before this one</source>
        <translation>к предыдущим рядам не подходит ни один код</translation>
    </message>
    <message>
        <source>the code was never shown, or does not fit the rows before this one</source>
        <translation>код не был открыт или не подходит к предыдущим рядам</translation>
    </message>
    <message>
        <source>the output was closed, or could not be written</source>
        <translation>вывод закрыт, или запись в него не удалась</translation>
    </message>
    <message>
        <source>a puzzle's number is from {low} to {high}</source>
        <translation>номер задачи — от {low} до {high}</translation>
    </message>
    <message>
        <source>a sheet needs the same system libraries as the window ({cause})</source>
        <translation>для листа нужны те же системные библиотеки, что и для окна ({cause})</translation>
    </message>
    <message>
        <source>puzzles need at most {millions} million codes, so choose fewer holes or symbols</source>
        <translation>для задач нужно не больше {millions} млн кодов: выберите меньше позиций или символов</translation>
    </message>
    <message>
        <source>the dodging codemaker has no game number, and no strict play</source>
        <translation>у хитрого соперника нет ни номера игры, ни строгой игры</translation>
    </message>
    <message>
        <source>these rules have too few codes for a puzzle of that grade</source>
        <translation>при этих правилах слишком мало кодов для задачи такой сложности</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Not cracked</source>
        <translation>Код не отгадан</translation>
    </message>
    <message>
        <source>The computer ran out of tries.</source>
        <translation>У компьютера закончились попытки.</translation>
    </message>
    <message>
        <source>You showed your code.</source>
        <translation>Вы открыли свой код.</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in %n try(ies).</source>
        <translation>
            <numerusform>Вы отгадали код за %n попытку.</numerusform>
            <numerusform>Вы отгадали код за %n попытки.</numerusform>
            <numerusform>Вы отгадали код за %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} forfeits, after being away or idle for too long.</source>
        <translation>{name}: техническое поражение за слишком долгое отсутствие или бездействие.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>You ran out of tries.</source>
        <translation>У вас закончились попытки.</translation>
    </message>
    <message>
        <source>The party is over</source>
        <translation>Турнир окончен</translation>
    </message>
    <message>
        <source>The round ended before you cracked it.</source>
        <translation>Раунд закончился раньше, чем вы отгадали.</translation>
    </message>
    <message>
        <source>You made no guess in this round.</source>
        <translation>В этом раунде вы не сделали ни одной попытки.</translation>
    </message>
    <message numerus="yes">
        <source>{name} cracked it in %n try(ies).</source>
        <translation>
            <numerusform>{name} отгадывает код за %n попытку.</numerusform>
            <numerusform>{name} отгадывает код за %n попытки.</numerusform>
            <numerusform>{name} отгадывает код за %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} gave up.</source>
        <translation>{name} сдаётся.</translation>
    </message>
    <message>
        <source>{name} ran out of tries.</source>
        <translation>{name}: попытки закончились.</translation>
    </message>
    <message>
        <source>The code was {code}</source>
        <translation>Был загадан код {code}</translation>
    </message>
    <message>
        <source>Points: {changes}</source>
        <translation>Очки: {changes}</translation>
    </message>
    <message>
        <source>Row {row} should have been {marks}.</source>
        <translation>Верный ответ в ряду {row}: {marks}.</translation>
    </message>
    <message>
        <source>Cracked!</source>
        <translation>Код отгадан!</translation>
    </message>
    <message>
        <source>You are out of the party</source>
        <translation>Вы выбыли из турнира</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Победителя нет</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Побеждает {name}</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Вы сдали матч.</translation>
    </message>
    <message>
        <source>Fewest points wins.</source>
        <translation>Выигрывает тот, у кого меньше очков.</translation>
    </message>
    <message>
        <source>The points are equal, so less thinking time wins.</source>
        <translation>Очков поровну, поэтому побеждает тот, кто меньше думал.</translation>
    </message>
    <message>
        <source>The points are equal.</source>
        <translation>Очков поровну.</translation>
    </message>
    <message>
        <source>Fewest points wins, then least thinking time.</source>
        <translation>Решают очки, а при равенстве — время на раздумья.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} сдаёт матч.</translation>
    </message>
    <message>
        <source>{name} forfeits: the code revealed is not the one that was hidden.</source>
        <translation>{name} получает техническое поражение: открыт не тот код, что был загадан.</translation>
    </message>
    <message>
        <source>{name} forfeits: the code that was hidden breaks the rules.</source>
        <translation>{name} получает техническое поражение: загаданный код нарушает правила.</translation>
    </message>
    <message>
        <source>{name} forfeits: the code revealed shows that a row was marked wrongly.</source>
        <translation>{name} получает техническое поражение: по открытому коду видно, что один из ответов был неверным.</translation>
    </message>
    <message>
        <source>{name} forfeits: their program moved out of turn or against the rules.</source>
        <translation>{name} получает техническое поражение: программа сделала ход вне очереди или против правил.</translation>
    </message>
    <message>
        <source>{name} forfeits: their program sent something that could not be read.</source>
        <translation>{name} получает техническое поражение: программа прислала нечитаемые данные.</translation>
    </message>
    <message>
        <source>{name} left before the first code was placed.</source>
        <translation>{name} покидает матч ещё до первого кода.</translation>
    </message>
    <message>
        <source>The match is abandoned: the hidden code could not be found again.</source>
        <translation>Матч прерван: не удалось восстановить загаданный код.</translation>
    </message>
    <message>
        <source>The match is abandoned: the two records of it no longer agree.</source>
        <translation>Матч прерван: его записи у двух сторон больше не совпадают.</translation>
    </message>
    <message>
        <source>The match is abandoned: the host sent a move that was out of turn, against the rules or unreadable.</source>
        <translation>Матч прерван: хост прислал ход вне очереди, против правил или в нечитаемом виде.</translation>
    </message>
    <message>
        <source>One thing to take away</source>
        <translation>Совет на будущее</translation>
    </message>
    <message>
        <source>click to copy</source>
        <translation>щелчок копирует</translation>
    </message>
    <message>
        <source>It was played with help, so it stays out of your statistics.</source>
        <translation>Сыграно с подсказками, поэтому в статистику не идёт.</translation>
    </message>
    <message>
        <source>This board is practice, and stays out of your statistics.</source>
        <translation>Это тренировка: в статистику она не идёт.</translation>
    </message>
    <message>
        <source>Your first board. Par is what perfect play needs on average.</source>
        <translation>Ваш первый код. Норма — среднее число попыток при идеальной игре.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Round {round}: {name} guesses</source>
        <translation>Раунд {round}: отгадывает {name}</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n try(ies).</source>
        <translation>
            <numerusform>Код отгадан за %n попытку.</numerusform>
            <numerusform>Код отгадан за %n попытки.</numerusform>
            <numerusform>Код отгадан за %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ended before this board did.</source>
        <translation>Партия закончилась, а этот код не доигран.</translation>
    </message>
    <message>
        <source>Not solved.</source>
        <translation>Код не отгадан.</translation>
    </message>
    <message>
        <source>Not solved: the code was {code}.</source>
        <translation>Не отгадано: был загадан код {code}.</translation>
    </message>
    <message numerus="yes">
        <source>%n code(s) before, {after} after</source>
        <translation>
            <numerusform>был %n код, осталось {after}</numerusform>
            <numerusform>было %n кода, осталось {after}</numerusform>
            <numerusform>было %n кодов, осталось {after}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies) lost</source>
        <translation>
            <numerusform>потеряна %n попытка</numerusform>
            <numerusform>потеряны %n попытки</numerusform>
            <numerusform>потеряно %n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>{cost} tries lost</source>
        <translation>потеряно {cost} попытки</translation>
    </message>
    <message>
        <source>Each piece of a bar is the codes that would get the same marks.</source>
        <translation>Каждый отрезок полосы — коды, которые дали бы один и тот же ответ.</translation>
    </message>
    <message>
        <source>What you could know</source>
        <translation>Что можно было знать</translation>
    </message>
    <message>
        <source>Codes that still fitted</source>
        <translation>Подходившие коды</translation>
    </message>
    <message>
        <source>The shortest known win from here</source>
        <translation>Кратчайшая известная победа отсюда</translation>
    </message>
    <message>
        <source>Perfect play from here</source>
        <translation>Идеальная игра отсюда</translation>
    </message>
    <message>
        <source>No code fits the marks so far</source>
        <translation>К этим ответам не подходит ни один код</translation>
    </message>
    <message>
        <source>Could not be the code: it contradicts row {row}</source>
        <translation>Заведомо не код: противоречит ряду {row}</translation>
    </message>
    <message>
        <source>{text} (estimate)</source>
        <translation>{text} (примерно)</translation>
    </message>
    <message>
        <source>Skill: {lost} tries lost to choices</source>
        <translation>Мастерство: на выборе ходов потеряно {lost} попытки</translation>
    </message>
    <message>
        <source>Luck: {luck} tries</source>
        <translation>Удача: {luck} попытки</translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies) + {remaining} to go</source>
        <translation>
            <numerusform>%n попытка + ещё {remaining}</numerusform>
            <numerusform>%n попытки + ещё {remaining}</numerusform>
            <numerusform>%n попыток + ещё {remaining}</numerusform>
        </translation>
    </message>
    <message>
        <source>{taken} = {expected} for perfect play + {lost} lost - {luck} luck</source>
        <translation>{taken} = {expected} при идеальной игре + {lost} потерь - {luck} удачи</translation>
    </message>
    <message>
        <source>{taken} = {expected} for perfect play + {lost} lost + {luck} bad luck</source>
        <translation>{taken} = {expected} при идеальной игре + {lost} потерь + {luck} невезения</translation>
    </message>
    <message>
        <source>A better guess: {guess}.</source>
        <translation>Сильнее было {guess}.</translation>
    </message>
    <message>
        <source>Row {row}: {guess}  {counts}</source>
        <translation>Ряд {row}: {guess}  {counts}</translation>
    </message>
    <message>
        <source>Still possible: {codes}</source>
        <translation>Ещё возможно: {codes}</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Tries</source>
        <translation>Попытки</translation>
    </message>
</context>
<context>
    <name>ReviewView</name>
    <message>
        <source>{ending} Choose a row, or try a guess of your own.</source>
        <translation>{ending} Выберите ряд или проверьте свой ход.</translation>
    </message>
    <message>
        <source>No try was made on this board.</source>
        <translation>Этот код не пытались отгадать.</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Другой код</translation>
    </message>
    <message>
        <source>Hide the sums</source>
        <translation>Скрыть расчёт</translation>
    </message>
    <message>
        <source>Show the sums</source>
        <translation>Показать расчёт</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Предыдущий ряд</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Следующий ряд</translation>
    </message>
</context>
<context>
    <name>Router</name>
    <message>
        <source>Today's result is copied. It does not give the code away.</source>
        <translation>Сегодняшний итог скопирован. Код он не выдаёт.</translation>
    </message>
    <message>
        <source>Start a new board?</source>
        <translation>Начать новый код?</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Сдаться и начать</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Вернуться к нему</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Выйти без сохранения?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
</context>
<context>
    <name>RowStudy</name>
    <message>
        <source>Try any guess here</source>
        <translation>Проверьте любой ход</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Colours</source>
        <comment>a kind</comment>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Digits</source>
        <comment>a kind</comment>
        <translation>Цифры</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Thinking time {time}</source>
        <translation>Время {time}</translation>
    </message>
    <message>
        <source>Time away {time}</source>
        <translation>Без связи {time}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Codemaker</source>
        <translation>Загадывает</translation>
    </message>
    <message>
        <source>Codebreaker</source>
        <translation>Отгадывает</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search the games</source>
        <translation>Поиск по партиям</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
</context>
<context>
    <name>SendingScreen</name>
    <message>
        <source>Your friend pastes this into their game, and gets your code with these rules.</source>
        <translation>Друг вставит это в свою игру и получит ваш код с этими правилами.</translation>
    </message>
    <message>
        <source>Has a friend sent you one?</source>
        <translation>Друг прислал вам свой?</translation>
    </message>
</context>
<context>
    <name>SendingView</name>
    <message>
        <source>Paste it</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Type it…</source>
        <translation>Ввести…</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Копировать текст</translation>
    </message>
    <message>
        <source>Paste it into a message to your friend</source>
        <translation>Вставьте его в сообщение другу</translation>
    </message>
    <message>
        <source>Copy the text, and send it</source>
        <translation>Скопируйте текст и отправьте его</translation>
    </message>
    <message>
        <source>Choose a code for your friend to crack</source>
        <translation>Загадайте код для друга</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>the port to listen on, or 0 for a free one (default: {port})</source>
        <translation>порт для подключений; 0 — любой свободный (по умолчанию: {port})</translation>
    </message>
    <message>
        <source>listen at this one of the machine's addresses (default: all)</source>
        <translation>принимать подключения только на этом адресе компьютера (по умолчанию: на всех)</translation>
    </message>
    <message>
        <source>Players join at {address}</source>
        <translation>Адрес для игроков: {address}</translation>
    </message>
    <message>
        <source>Friends who add a room, as in {address}, are paired together.</source>
        <translation>Друзья, указавшие одну комнату, например {address}, играют друг с другом.</translation>
    </message>
    <message numerus="yes">
        <source>An unfinished match is kept for %n day(s).</source>
        <translation>
            <numerusform>Незаконченный матч хранится %n день.</numerusform>
            <numerusform>Незаконченный матч хранится %n дня.</numerusform>
            <numerusform>Незаконченный матч хранится %n дней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The system's limit on open files allows only %n connection(s).</source>
        <translation>
            <numerusform>Системный предел открытых файлов допускает только %n подключение.</numerusform>
            <numerusform>Системный предел открытых файлов допускает только %n подключения.</numerusform>
            <numerusform>Системный предел открытых файлов допускает только %n подключений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match {id} started: {first} against {second}</source>
        <translation>Матч {id} начался: играют {first} и {second}</translation>
    </message>
    <message>
        <source>Match {id} ended ({ending}): {scores}, no winner</source>
        <translation>Матч {id} окончен ({ending}): {scores}, победителя нет</translation>
    </message>
    <message>
        <source>Match {id} ended ({ending}): {scores}, {winner} wins</source>
        <translation>Матч {id} окончен ({ending}): {scores}, побеждает {winner}</translation>
    </message>
    <message>
        <source>Refused {address}: {reason}</source>
        <translation>Отказ для {address}: {reason}</translation>
    </message>
    <message>
        <source>Pair the players who join, and run their matches.</source>
        <translation>Объединяет подключившихся игроков в пары и ведёт их матчи.</translation>
    </message>
    <message>
        <source>Stopped. Unfinished matches go on at the next start.</source>
        <translation>Сервер остановлен. Незаконченные матчи продолжатся при следующем запуске.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Can you crack my code? Paste this into Mastermind: {text}</source>
        <translation>Отгадаешь мой код? Вставь это в Mastermind: {text}</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Symbols: {keys}</source>
        <translation>Символы: {keys}</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>For a proof, type a puzzle's number into the game, such as {tag}.</source>
        <translation>Чтобы увидеть доказательство, введите в игре номер задачи, например {tag}.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Boards</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Отгадано</translation>
    </message>
    <message>
        <source>Mean tries</source>
        <translation>Попыток в среднем</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Your skill so far is {skill}.</source>
        <translation>Ваше мастерство пока — {skill}.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up {change}, to {skill}, over your last %n board(s).</source>
        <translation>
            <numerusform>За последний %n код мастерство выросло на {change}, до {skill}.</numerusform>
            <numerusform>За последние %n кода мастерство выросло на {change}, до {skill}.</numerusform>
            <numerusform>За последние %n кодов мастерство выросло на {change}, до {skill}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down {change}, to {skill}, over your last %n board(s).</source>
        <translation>
            <numerusform>За последний %n код мастерство снизилось на {change}, до {skill}.</numerusform>
            <numerusform>За последние %n кода мастерство снизилось на {change}, до {skill}.</numerusform>
            <numerusform>За последние %n кодов мастерство снизилось на {change}, до {skill}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady at {skill}.</source>
        <translation>Ваше мастерство держится на уровне {skill}.</translation>
    </message>
    <message>
        <source>You take {mean} tries on average. Par is {par}.</source>
        <translation>Попыток у вас в среднем {mean}. Норма — {par}.</translation>
    </message>
    <message numerus="yes">
        <source>Among your %Ln board(s)</source>
        <translation>
            <numerusform>Среди вашего %Ln кода</numerusform>
            <numerusform>Среди ваших %Ln кодов</numerusform>
            <numerusform>Среди ваших %Ln кодов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your quickest yet!</source>
        <translation>Ваш новый рекорд!</translation>
    </message>
    <message>
        <source>As quick as your best</source>
        <translation>Рекорд повторён</translation>
    </message>
    <message numerus="yes">
        <source>Quicker than {slower} of your %Ln board(s)</source>
        <translation>
            <numerusform>Быстрее, чем {slower} из %Ln вашего кода</numerusform>
            <numerusform>Быстрее, чем {slower} из %Ln ваших кодов</numerusform>
            <numerusform>Быстрее, чем {slower} из %Ln ваших кодов</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards by tries taken</source>
        <translation>Коды по числу попыток</translation>
    </message>
    <message>
        <source>Skill, board by board</source>
        <translation>Мастерство от кода к коду</translation>
    </message>
    <message>
        <source>What costs you most often</source>
        <translation>Самые частые ошибки</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Матчи</translation>
    </message>
    <message>
        <source>{won} won, {drawn} drawn, {lost} lost</source>
        <translation>побед — {won}, ничьих — {drawn}, поражений — {lost}</translation>
    </message>
    <message>
        <source>played {played}, cracked {cracked}, at best in {tries}.</source>
        <translation>сыграно {played}, отгадано {cracked}, лучший результат: {tries}.</translation>
    </message>
    <message>
        <source>played {played}, none cracked.</source>
        <translation>сыграно {played}, ничего не отгадано.</translation>
    </message>
    <message numerus="yes">
        <source>Not counted: %n game(s) played with help, by number or as practice, or imported.</source>
        <translation>
            <numerusform>Не учтена %n партия: с подсказками, по номеру, тренировочная или импортированная.</numerusform>
            <numerusform>Не учтены %n партии: с подсказками, по номеру, тренировочные или импортированные.</numerusform>
            <numerusform>Не учтены %n партий: с подсказками, по номеру, тренировочные или импортированные.</numerusform>
        </translation>
    </message>
    <message>
        <source>No statistics yet. Crack a code without hints, or finish a match.</source>
        <translation>Статистики пока нет. Отгадайте код без подсказок или доиграйте матч.</translation>
    </message>
    <message>
        <source>Rating your latest boards…</source>
        <translation>Оцениваем последние коды…</translation>
    </message>
    <message>
        <source>Not cracked</source>
        <comment>boards</comment>
        <translation>Не отгадано</translation>
    </message>
    <message>
        <source>Against {name}: {record}</source>
        <translation>Вы и {name}: {record}</translation>
    </message>
</context>
<context>
    <name>StatisticsView</name>
    <message>
        <source>Rating your boards…</source>
        <translation>Оцениваем вашу игру…</translation>
    </message>
    <message>
        <source>Each set of rules has figures of its own</source>
        <translation>У каждого набора правил своя статистика</translation>
    </message>
    <message>
        <source>Play a board, and come back</source>
        <translation>Сыграйте партию и возвращайтесь</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>{some} or {last}</source>
        <translation>{some} или {last}</translation>
    </message>
    <message>
        <source>{some} and {last}</source>
        <translation>{some} и {last}</translation>
    </message>
    <message>
        <source>no marks</source>
        <translation>нет отметок</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s)</source>
        <translation>
            <numerusform>%n отметка</numerusform>
            <numerusform>%n отметки</numerusform>
            <numerusform>%n отметок</numerusform>
        </translation>
    </message>
    <message>
        <source>no bulls</source>
        <translation>нет быков</translation>
    </message>
    <message>
        <source>no cows</source>
        <translation>нет коров</translation>
    </message>
    <message>
        <source>no white pegs</source>
        <translation>нет белых фишек</translation>
    </message>
    <message>
        <source>no black pegs</source>
        <translation>нет чёрных фишек</translation>
    </message>
    <message numerus="yes">
        <source>%n white peg(s)</source>
        <translation>
            <numerusform>%n белая фишка</numerusform>
            <numerusform>%n белые фишки</numerusform>
            <numerusform>%n белых фишек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black peg(s)</source>
        <translation>
            <numerusform>%n чёрная фишка</numerusform>
            <numerusform>%n чёрные фишки</numerusform>
            <numerusform>%n чёрных фишек</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} is in</source>
        <translation>{who} входит в код</translation>
    </message>
    <message>
        <source>{who} are in</source>
        <translation>{who} входят в код</translation>
    </message>
    <message>
        <source>{who} is out</source>
        <translation>{who} не входит в код</translation>
    </message>
    <message>
        <source>{who} are out</source>
        <translation>{who} не входят в код</translation>
    </message>
    <message>
        <source>{who} is in hole {where}</source>
        <translation>{who} стоит в позиции {where}</translation>
    </message>
    <message>
        <source>{who} is in holes {where}</source>
        <translation>{who} стоит в позициях {where}</translation>
    </message>
    <message>
        <source>{who} is not in hole {where}</source>
        <translation>{who} не стоит в позиции {where}</translation>
    </message>
    <message>
        <source>{who} are not in hole {where}</source>
        <translation>{who} не стоят в позиции {where}</translation>
    </message>
    <message>
        <source>{some}, and {last}</source>
        <translation>{some}, а {last}</translation>
    </message>
    <message>
        <source>{who} was out.</source>
        <translation>{who} точно не входит в код.</translation>
    </message>
    <message>
        <source>{who} were out.</source>
        <translation>{who} точно не входят в код.</translation>
    </message>
    <message>
        <source>{who} was in hole {where}.</source>
        <translation>{who} точно в позиции {where}.</translation>
    </message>
    <message>
        <source>{who} was in holes {where}.</source>
        <translation>{who} точно в позициях {where}.</translation>
    </message>
    <message>
        <source>{who} was in.</source>
        <translation>{who} точно входит в код.</translation>
    </message>
    <message>
        <source>{who} were in.</source>
        <translation>{who} точно входят в код.</translation>
    </message>
    <message>
        <source>{who} was not in hole {where}.</source>
        <translation>{who} точно не стоит в позиции {where}.</translation>
    </message>
    <message>
        <source>{who} were not in hole {where}.</source>
        <translation>{who} точно не стоят в позиции {where}.</translation>
    </message>
    <message>
        <source>hole {hole}</source>
        <translation>позиции {hole}</translation>
    </message>
    <message>
        <source>holes {holes}</source>
        <translation>позициях {holes}</translation>
    </message>
    <message>
        <source>So {facts}.</source>
        <translation>Значит, {facts}.</translation>
    </message>
    <message>
        <source>You know that {facts}.</source>
        <translation>Вы знаете, что {facts}.</translation>
    </message>
    <message>
        <source>Look at your notebook</source>
        <translation>Посмотрите в блокнот</translation>
    </message>
    <message>
        <source>Look at [row] {row}</source>
        <translation>Посмотрите на ряд {row}</translation>
    </message>
    <message>
        <source>Compare [row]s {rows}</source>
        <translation>Сравните ряды {rows}</translation>
    </message>
    <message>
        <source>nothing in this [row] is in the right hole</source>
        <translation>в этом ряду ничего не стоит на своём месте</translation>
    </message>
    <message>
        <source>nothing else can be in those holes</source>
        <translation>ничего другого в этих позициях быть не может</translation>
    </message>
    <message>
        <source>{symbols} can be only where this [row] has them, or else out</source>
        <translation>{symbols} либо стоят там же, где в этом ряду, либо не входят в код</translation>
    </message>
    <message>
        <source>[Row] {row} has {count}.</source>
        <translation>Ответ в ряду {row}: {count}.</translation>
    </message>
    <message>
        <source>{facts}, which fills the code.</source>
        <translation>{facts}, и больше в коде места нет.</translation>
    </message>
    <message>
        <source>Only {symbols} are left, just enough to fill the code.</source>
        <translation>Остались только {symbols}: как раз на весь код.</translation>
    </message>
    <message>
        <source>{facts}, and only one hole is left for it.</source>
        <translation>{facts}, а подходящая позиция осталась одна.</translation>
    </message>
    <message>
        <source>Everything else is ruled out for {holes}.</source>
        <translation>В {holes} всё остальное исключено.</translation>
    </message>
    <message>
        <source>No hole is left for {symbols}.</source>
        <translation>{symbols}: не осталось ни одной позиции.</translation>
    </message>
    <message>
        <source>{symbols} are in, and have only {holes} to share.</source>
        <translation>{symbols} входят в код и могут стоять только в {holes}.</translation>
    </message>
    <message>
        <source>Only {symbols} can go in {holes}, so each is needed there.</source>
        <translation>В {holes} могут стоять только {symbols}, и все они там нужны.</translation>
    </message>
    <message>
        <source>That explains every mark.</source>
        <translation>Это объясняет все отметки.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n hole(s) for anything that is not in this [row].</source>
        <translation>
            <numerusform>На всё, чего нет в этом ряду, остаётся %n позиция.</numerusform>
            <numerusform>На всё, чего нет в этом ряду, остаётся %n позиции.</numerusform>
            <numerusform>На всё, чего нет в этом ряду, остаётся %n позиций.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is one for every hole of the code.</source>
        <translation>Это по одной на каждую позицию кода.</translation>
    </message>
    <message>
        <source>All the rest of the [row] is needed to earn that many.</source>
        <translation>Чтобы столько набрать, нужен весь остаток ряда.</translation>
    </message>
    <message>
        <source>There is no room for more.</source>
        <translation>Больше места нет.</translation>
    </message>
    <message>
        <source>Outside the [row], nothing is left but {symbols}.</source>
        <translation>Вот всё, что осталось вне этого ряда: {symbols}.</translation>
    </message>
    <message>
        <source>Without {symbols}, too little of the [row] is left to earn that many.</source>
        <translation>Если {symbols} не входит в код, остатка ряда на столько не хватит.</translation>
    </message>
    <message>
        <source>Another {symbols} in the code would earn one more.</source>
        <translation>Повторись {symbols} в коде ещё раз, отметок было бы больше.</translation>
    </message>
    <message>
        <source>Whatever goes in {holes} is in this [row] too.</source>
        <translation>Всё, что может стоять в {holes}, есть и в этом ряду.</translation>
    </message>
    <message>
        <source>Only {holes} can hold something from this [row], and each mark needs a hole.</source>
        <translation>Что-то из этого ряда может стоять только в {holes}, а каждой отметке нужна своя позиция.</translation>
    </message>
    <message>
        <source>Of {symbols}, exactly one is in place.</source>
        <translation>{symbols}: на месте стоит ровно один.</translation>
    </message>
    <message>
        <source>If one took the other's hole, both would be wrong.</source>
        <translation>Займи один позицию другого, не на месте были бы оба.</translation>
    </message>
    <message>
        <source>Of {symbols}, all but one must be in place.</source>
        <translation>{symbols}: на месте стоят все, кроме одного.</translation>
    </message>
    <message>
        <source>If one took another's hole, two would be wrong.</source>
        <translation>Займи один позицию другого, ошибок было бы две.</translation>
    </message>
    <message>
        <source>That is the code itself.</source>
        <translation>Это и есть код.</translation>
    </message>
    <message>
        <source>All the rest of the [row] must be in place to earn that many.</source>
        <translation>Чтобы столько набрать, весь остаток ряда должен стоять на месте.</translation>
    </message>
    <message>
        <source>Nothing else in the [row] can be in the right hole.</source>
        <translation>Больше ничто в ряду не может стоять на своём месте.</translation>
    </message>
    <message>
        <source>You know that one goes to {symbols}.</source>
        <translation>Вы знаете, что одну такую отметку даёт {symbols}.</translation>
    </message>
    <message>
        <source>You know that one each goes to {symbols}.</source>
        <translation>Вы знаете, что по одной такой отметке дают {symbols}.</translation>
    </message>
    <message>
        <source>Anything else that earned a mark is in the right hole.</source>
        <translation>Всё остальное, что получило отметку, стоит на своём месте.</translation>
    </message>
    <message>
        <source>Whatever earned a mark is in the right hole.</source>
        <translation>Всё, что получило отметку, стоит на своём месте.</translation>
    </message>
    <message>
        <source>At least one {symbol} in it is wrong, so {symbol} in another hole would add {count}.</source>
        <translation>Хотя бы раз {symbol} стоит в нём неверно. Будь {symbol} в другой позиции кода, в ответе было бы лишнее: {count}.</translation>
    </message>
    <message>
        <source>If another from this [row] pushed it out of {holes}, both would be misplaced: one too many.</source>
        <translation>Окажись в {holes} что-то другое из этого ряда, не на месте были бы оба, а это слишком много.</translation>
    </message>
    <message>
        <source>Nothing in it but {symbols} can belong in another hole.</source>
        <translation>Вот всё, что из него может стоять в другой позиции: {symbols}.</translation>
    </message>
    <message>
        <source>Whatever goes in {holes} stands elsewhere in this [row], and is misplaced.</source>
        <translation>Всё, что может стоять в {holes}, есть в этом ряду, но не на месте.</translation>
    </message>
    <message>
        <source>Nothing more can be misplaced.</source>
        <translation>Других отметок «не на месте» нет.</translation>
    </message>
    <message>
        <source>From [row] {first} to [row] {second}, order aside, only {old} became {new}.</source>
        <translation>Не считая порядка, от ряда {first} к ряду {second} изменилось одно: было — {old}, стало — {new}.</translation>
    </message>
    <message>
        <source>[Row]s {rows} differ only in {holes}.</source>
        <translation>Ряды {rows} различаются только в {holes}.</translation>
    </message>
    <message>
        <source>[Row]s {rows} differ in every hole.</source>
        <translation>Ряды {rows} различаются во всех позициях.</translation>
    </message>
    <message>
        <source>To reach that, the code must match one of them, or both, in {holes}.</source>
        <translation>Для этого код должен совпасть с одним из них или с обоими в {holes}.</translation>
    </message>
    <message>
        <source>[Row]s {rows} have {count} between them.</source>
        <translation>В рядах {rows} в сумме {count}.</translation>
    </message>
    <message>
        <source>Filling the code with what these [row]s use least, such as {symbols}, already earns that many. Anything used more often would earn too many.</source>
        <translation>Столько выходит, даже если заполнить код самым редким в этих рядах (например, {symbols}). Более частое дало бы слишком много.</translation>
    </message>
    <message>
        <source>Filling the code with what these [row]s use most, such as {symbols}, only just earns that many. Anything used less often would earn too few.</source>
        <translation>Столько выходит, только если заполнить код самым частым в этих рядах (например, {symbols}). Более редкое дало бы слишком мало.</translation>
    </message>
    <message>
        <source>Everything outside these [row]s is out.</source>
        <translation>Всё, чего нет в этих рядах, исключено.</translation>
    </message>
    <message>
        <source>Outside these [row]s, nothing is left but {symbols}.</source>
        <translation>Вот всё, что осталось вне этих рядов: {symbols}.</translation>
    </message>
    <message>
        <source>Anything more that counted in both [row]s would leave a hole empty.</source>
        <translation>Если бы в обоих рядах считалось что-то ещё, одна позиция осталась бы пустой.</translation>
    </message>
    <message>
        <source>{facts}, which counts in both [row]s.</source>
        <translation>{facts}, и это считается в обоих рядах.</translation>
    </message>
    <message>
        <source>It takes all that to fill the code.</source>
        <translation>Всё это нужно, чтобы заполнить код.</translation>
    </message>
    <message>
        <source>Besides, {facts}.</source>
        <translation>Кроме того, {facts}.</translation>
    </message>
    <message>
        <source>Nothing can count in both.</source>
        <translation>Ничто не может считаться в обоих.</translation>
    </message>
    <message>
        <source>That fills the code.</source>
        <translation>Больше в коде места нет.</translation>
    </message>
    <message>
        <source>That fits only if both [row]s count {symbols}, and then the code is full.</source>
        <translation>Это умещается в код, только если общее для рядов ({symbols}) считается в обоих, и тогда код заполнен.</translation>
    </message>
    <message>
        <source>Each has {count}.</source>
        <translation>В каждом {count}.</translation>
    </message>
    <message>
        <source>[Row] {first} has {before}, but [row] {second} has {after}.</source>
        <translation>В ряду {first} — {before}, а в ряду {second} — {after}.</translation>
    </message>
    <message>
        <source>That leaves one way to explain the marks.</source>
        <translation>Объяснить ответы можно только одним способом.</translation>
    </message>
    <message>
        <source>[row] {row} would have {count}</source>
        <translation>ответ в ряду {row} был бы таким: {count}</translation>
    </message>
    <message>
        <source>But it has {count}.</source>
        <translation>Но в нём {count}.</translation>
    </message>
    <message>
        <source>at least {count}</source>
        <translation>как минимум {count}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <translation>самое большее {count}</translation>
    </message>
    <message>
        <source>Suppose {fact}.</source>
        <translation>Допустим, {fact}.</translation>
    </message>
    <message>
        <source>That fills the code, so {facts}.</source>
        <translation>Больше в коде места нет, поэтому {facts}.</translation>
    </message>
    <message>
        <source>{facts}, the only hole now left for it.</source>
        <translation>Тогда {facts}: других позиций не остаётся.</translation>
    </message>
    <message>
        <source>{facts}, as nothing else can now go there.</source>
        <translation>Тогда {facts}: больше там стоять нечему.</translation>
    </message>
    <message>
        <source>[Row] {row} has {count}, and {why}, so {facts}.</source>
        <translation>Ответ в ряду {row}: {count}. При этом {why}, поэтому {facts}.</translation>
    </message>
    <message>
        <source>that is now fully explained</source>
        <translation>это теперь полностью объяснено</translation>
    </message>
    <message>
        <source>all of it is in place or out</source>
        <translation>всё в нём либо на месте, либо не входит в код</translation>
    </message>
    <message>
        <source>apart from {symbols} it is all in place or out</source>
        <translation>всё в нём либо на месте, либо не входит в код (исключение — {symbols})</translation>
    </message>
    <message>
        <source>whatever goes in {holes} now explains that</source>
        <translation>это теперь объясняется тем, что стоит в {holes}</translation>
    </message>
    <message>
        <source>needs all that is left of it</source>
        <translation>для этого нужен весь его остаток</translation>
    </message>
    <message>
        <source>cannot earn that without {symbols}</source>
        <translation>столько не набрать, если {symbols} не входит в код</translation>
    </message>
    <message>
        <source>{holes} must now hold something from it</source>
        <translation>в {holes} теперь должно стоять что-то из него</translation>
    </message>
    <message>
        <source>that leaves no room for more from outside it</source>
        <translation>для того, чего в нём нет, места больше не остаётся</translation>
    </message>
    <message>
        <source>only one way is left to earn that</source>
        <translation>остаётся один способ столько набрать</translation>
    </message>
    <message>
        <source>all but one of {symbols} must be in place</source>
        <translation>из оставшихся ({symbols}) на месте стоят все, кроме одного</translation>
    </message>
    <message>
        <source>only {symbols} can now earn that</source>
        <translation>объяснение теперь одно ({symbols})</translation>
    </message>
    <message>
        <source>But then nothing is left for {holes}.</source>
        <translation>Но тогда в {holes} стоять нечему.</translation>
    </message>
    <message>
        <source>But {symbols} is in, and would have no hole left.</source>
        <translation>Но {symbols} входит в код, а подходящей позиции не осталось бы.</translation>
    </message>
    <message>
        <source>But {symbols} do not all fit in the code.</source>
        <translation>Но {symbols} вместе в код не помещаются.</translation>
    </message>
    <message>
        <source>Then nothing in [row] {row} could be in the right hole.</source>
        <translation>Тогда ряд {row} не совпал бы с кодом ни в одной позиции.</translation>
    </message>
    <message>
        <source>Then nothing in [row] {row} could belong in another hole.</source>
        <translation>Тогда ряд {row} не получил бы ни одной отметки «не на месте».</translation>
    </message>
    <message>
        <source>Then nothing in [row] {row} could be in the code.</source>
        <translation>Тогда ряд {row} не имел бы с кодом ничего общего.</translation>
    </message>
    <message>
        <source>Then {outcome}, as it lacks {symbols}.</source>
        <translation>Тогда {outcome} (вот чего в нём нет: {symbols}).</translation>
    </message>
    <message>
        <source>Then {outcome}, earned by {symbols}.</source>
        <translation>Тогда {outcome} (причина — {symbols}).</translation>
    </message>
    <message>
        <source>Then {outcome}, from {holes}.</source>
        <translation>Тогда {outcome} (за то, что стоит в {holes}).</translation>
    </message>
    <message>
        <source>Then no whole code would fit your notebook.</source>
        <translation>Тогда к блокноту не подошёл бы ни один код.</translation>
    </message>
    <message>
        <source>by [row] {row}</source>
        <translation>по ряду {row}</translation>
    </message>
    <message>
        <source>by [row]s {rows}</source>
        <translation>по рядам {rows}</translation>
    </message>
    <message>
        <source>by your notebook</source>
        <translation>по блокноту</translation>
    </message>
    <message>
        <source>Then {fact}, going {source}. But [row] {row} rules that out.</source>
        <translation>Тогда, судя {source}, {fact}. Но ряд {row} это исключает.</translation>
    </message>
    <message>
        <source>Then {facts}. That way, {outcome}.</source>
        <translation>Тогда {facts}. При этом {outcome}.</translation>
    </message>
    <message>
        <source>Then, going {source}, {outcome}.</source>
        <translation>Тогда, судя {source}, {outcome}.</translation>
    </message>
    <message>
        <source>[row] {row} could not have {count}</source>
        <translation>в ряду {row} невозможен ответ «{count}»</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Row {row}</source>
        <translation>Ряд {row}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Yours happened to leave fewer.</source>
        <translation>В этот раз ваш ход оставил меньше.</translation>
    </message>
    <message>
        <source>Yours left fewer.</source>
        <translation>Ваш ход оставил меньше.</translation>
    </message>
    <message>
        <source>Instead of row {row}</source>
        <translation>Вместо ряда {row}</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Сильнее</translation>
    </message>
    <message>
        <source>{guess} would have cracked it.</source>
        <translation>Ход {guess} отгадал бы код.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} would have earned {marks}, and left %Ln code(s).</source>
        <translation>
            <numerusform>Ход {guess} получил бы ответ «{marks}» и оставил бы %Ln код.</numerusform>
            <numerusform>Ход {guess} получил бы ответ «{marks}» и оставил бы %Ln кода.</numerusform>
            <numerusform>Ход {guess} получил бы ответ «{marks}» и оставил бы %Ln кодов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wins in %n try(ies) in all.</source>
        <translation>
            <numerusform>Она занимает %n попытку, считая с начала.</numerusform>
            <numerusform>Она занимает %n попытки, считая с начала.</numerusform>
            <numerusform>Она занимает %n попыток, считая с начала.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cracks this code in %n try(ies) in all.</source>
        <translation>
            <numerusform>Так код отгадывается за %n попытку, считая с начала.</numerusform>
            <numerusform>Так код отгадывается за %n попытки, считая с начала.</numerusform>
            <numerusform>Так код отгадывается за %n попыток, считая с начала.</numerusform>
        </translation>
    </message>
    <message>
        <source>What each hole could be:</source>
        <translation>Что могло стоять в каждой позиции:</translation>
    </message>
    <message>
        <source>No symbol was certain to be in or out yet.</source>
        <translation>Ни один символ ещё не был подтверждён или исключён.</translation>
    </message>
    <message>
        <source>Hole {hole}</source>
        <translation>Позиция {hole}</translation>
    </message>
    <message>
        <source>See a short win</source>
        <translation>Короткая победа</translation>
    </message>
    <message>
        <source>Back to my row</source>
        <translation>К моему ходу</translation>
    </message>
    <message>
        <source>See perfect play</source>
        <translation>Идеальная игра</translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Well played!</source>
        <translation>Браво!</translation>
    </message>
    <message>
        <source>Wow!</source>
        <translation>Ого!</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <translation>Хм…</translation>
    </message>
    <message>
        <source>Phew!</source>
        <translation>Уф!</translation>
    </message>
    <message>
        <source>{name} (watching)</source>
        <translation>{name} (зритель)</translation>
    </message>
    <message>
        <source>Watching: {names}</source>
        <translation>Смотрят: {names}</translation>
    </message>
    <message>
        <source>Allow watchers</source>
        <translation>Пускать зрителей</translation>
    </message>
    <message>
        <source>At a server, allow watchers</source>
        <translation>На сервере пускать зрителей</translation>
    </message>
    <message>
        <source>The others' lines are not shown.</source>
        <translation>Чужие сообщения скрыты.</translation>
    </message>
    <message>
        <source>You know the code, so the others read your lines after the round.</source>
        <translation>Вы знаете код, поэтому ваши сообщения прочтут после раунда.</translation>
    </message>
    <message>
        <source>The players read your lines when the game is over.</source>
        <translation>Игроки прочтут ваши сообщения после игры.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play goes on in {count}</source>
        <translation>Продолжаем через {count}</translation>
    </message>
    <message>
        <source>You have asked {name} for a pause.</source>
        <translation>Вы попросили паузу. Ждём, что ответит {name}.</translation>
    </message>
    <message>
        <source>{name} asks for a pause.</source>
        <translation>{name} просит паузу.</translation>
    </message>
    <message>
        <source>Try again, or go back to the home screen</source>
        <translation>Попробуйте снова или вернитесь на главную</translation>
    </message>
    <message>
        <source>Wait for the match to begin</source>
        <translation>Подождите начала матча</translation>
    </message>
    <message>
        <source>Waiting for a code from {name}</source>
        <translation>Ждём код: {name}</translation>
    </message>
    <message>
        <source>You are watching both crack at once</source>
        <translation>Вы смотрите, как оба отгадывают одновременно</translation>
    </message>
    <message>
        <source>You are watching {name} crack the code</source>
        <translation>Вы смотрите, как {name} отгадывает код</translation>
    </message>
    <message>
        <source>{name} has not begun the board yet</source>
        <translation>{name} пока не начинает</translation>
    </message>
    <message>
        <source>Say something… ({key})</source>
        <translation>Написать… ({key})</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>You will be warned of a guess that contradicts a row.</source>
        <translation>Вы получите предупреждение, если ход противоречит ответам.</translation>
    </message>
    <message>
        <source>You will not be warned any more.</source>
        <translation>Предупреждений больше не будет.</translation>
    </message>
    <message>
        <source>That counts as a hint. {cost}</source>
        <translation>Это считается подсказкой. {cost}</translation>
    </message>
    <message>
        <source>{warning} Enter plays it anyway.</source>
        <translation>{warning} Enter — всё равно сыграть.</translation>
    </message>
    <message>
        <source>{warning} Type it again to play it anyway.</source>
        <translation>{warning} Если вы уверены, введите его ещё раз.</translation>
    </message>
    <message>
        <source>Paused. Press Enter to go on.</source>
        <translation>Пауза. Нажмите Enter, чтобы продолжить.</translation>
    </message>
    <message>
        <source>{action}: press Enter.</source>
        <translation>{action}: нажмите Enter.</translation>
    </message>
    <message>
        <source>{question} (yes/no)</source>
        <translation>{question} (да/нет)</translation>
    </message>
    <message>
        <source>You will stay for a rematch when this match ends.</source>
        <translation>После этого матча вы останетесь на реванш.</translation>
    </message>
    <message>
        <source>You will not stay for a rematch.</source>
        <translation>Вы не останетесь на реванш.</translation>
    </message>
    <message>
        <source>What next? ({words})</source>
        <translation>Что дальше? ({words})</translation>
    </message>
    <message>
        <source>Any guess is allowed again.</source>
        <translation>Снова разрешены любые ходы.</translation>
    </message>
    <message>
        <source>Type a row's number to correct it, your code, or play on:</source>
        <translation>Введите номер ряда для исправления, свой код или «дальше»:</translation>
    </message>
    <message>
        <source>Type a row's number to correct it, or your code:</source>
        <translation>Введите номер ряда для исправления или свой код:</translation>
    </message>
    <message>
        <source>Type your code:</source>
        <translation>Введите свой код:</translation>
    </message>
    <message>
        <source>Crossed out: {crossed}. Confirmed: {confirmed}. Pinned: {row}</source>
        <translation>Вычеркнуто: {crossed}. Подтверждено: {confirmed}. Закреплено: {row}</translation>
    </message>
    <message>
        <source>Choose your code, {me} (it is not shown):</source>
        <translation>Загадайте код, {me} (ввод не отображается):</translation>
    </message>
    <message>
        <source>Choose your code:</source>
        <translation>Загадайте код:</translation>
    </message>
    <message>
        <source>Your guess, {me} ({tries}):</source>
        <translation>Ваш ход, {me} ({tries}):</translation>
    </message>
    <message>
        <source>Your guess ({tries}):</source>
        <translation>Ваш ход ({tries}):</translation>
    </message>
    <message>
        <source>My guess {row}: {guess}</source>
        <translation>Мой ход {row}: {guess}</translation>
    </message>
    <message>
        <source>Their row {row}: {what}</source>
        <translation>Соперник, ряд {row}: {what}</translation>
    </message>
    <message>
        <source>Clue {row}: {what}</source>
        <translation>Ряд {row}: {what}</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>Ваш ответ:</translation>
    </message>
    <message>
        <source>Your guess (row {row})</source>
        <translation>Ваш ход (ряд {row})</translation>
    </message>
    <message>
        <source>Its marks ({guess}: {exact}, {misplaced})</source>
        <translation>Ответ на него ({guess}: {exact}, {misplaced})</translation>
    </message>
    <message>
        <source>Codes left: {count}</source>
        <translation>Осталось кодов: {count}</translation>
    </message>
    <message>
        <source>Suggested: {guess}</source>
        <translation>Совет: {guess}</translation>
    </message>
    <message>
        <source>Sorry, {reason}.</source>
        <translation>Извините, {reason}.</translation>
    </message>
    <message>
        <source>No code fits these marks. {suspects}</source>
        <translation>К этим ответам не подходит ни один код. {suspects}</translation>
    </message>
    <message>
        <source>Their board has ended, with the code {code}. {result}</source>
        <translation>Соперник доиграл, код — {code}. {result}</translation>
    </message>
    <message>
        <source>Standings: {scores}</source>
        <translation>Таблица: {scores}</translation>
    </message>
    <message>
        <source>Chat: {name}: {line}</source>
        <translation>Чат: {name}: {line}</translation>
    </message>
    <message>
        <source>Final score: {scores}</source>
        <translation>Итоговый счёт: {scores}</translation>
    </message>
    <message>
        <source>To see what each guess was worth: {command}</source>
        <translation>Разбор каждого хода: {command}</translation>
    </message>
    <message>
        <source>To see the proof: {command}</source>
        <translation>Чтобы увидеть доказательство: {command}</translation>
    </message>
    <message>
        <source>The game is saved. To continue it: {command}</source>
        <translation>Партия сохранена. Чтобы продолжить: {command}</translation>
    </message>
    <message>
        <source>If you stay away, your opponent may claim the win.</source>
        <translation>Если вы не вернётесь, соперник сможет забрать победу.</translation>
    </message>
    <message>
        <source>{name}'s board</source>
        <translation>Доска: {name}</translation>
    </message>
    <message>
        <source>Type help to see what else you can type.</source>
        <translation>Введите «помощь», чтобы увидеть остальные команды.</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>Матч продолжается.</translation>
    </message>
    <message>
        <source>Press Enter to see the board.</source>
        <translation>Нажмите Enter, чтобы увидеть поле.</translation>
    </message>
    <message numerus="yes">
        <source>%n more: type board</source>
        <translation>
            <numerusform>+%n: введите «поле»</numerusform>
            <numerusform>+%n: введите «поле»</numerusform>
            <numerusform>+%n: введите «поле»</numerusform>
        </translation>
    </message>
    <message>
        <source>The game reconnects by itself. If the host has moved to another address, type that one, as in: address 192.168.1.23</source>
        <translation>Игра переподключится сама. Если у хоста сменился адрес, введите новый, например: адрес 192.168.1.23</translation>
    </message>
    <message>
        <source>You can type: {words}</source>
        <translation>Можно ввести: {words}</translation>
    </message>
    <message>
        <source>That is kept until it is your turn.</source>
        <translation>Ввод сохранён до вашего хода.</translation>
    </message>
    <message>
        <source>You have asked for a rematch.</source>
        <translation>Вы предложили реванш.</translation>
    </message>
    <message>
        <source>Hole {number}</source>
        <translation>Позиция {number}</translation>
    </message>
    <message>
        <source>In code</source>
        <translation>В коде</translation>
    </message>
    <message>
        <source>With its rules: {tag}</source>
        <translation>Вместе с правилами: {tag}</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Смотреть его</translation>
    </message>
    <message>
        <source>Choose your code for them</source>
        <translation>Загадайте код для отправки</translation>
    </message>
    <message>
        <source>Send this to your friend:</source>
        <translation>Отправьте это другу:</translation>
    </message>
    <message>
        <source>Continue that board</source>
        <translation>Продолжить начатый код</translation>
    </message>
    <message>
        <source>The unfinished board of game {number} was given up.</source>
        <translation>Недоигранный код партии {number} засчитан как неотгаданный.</translation>
    </message>
    <message>
        <source>Another board (Enter leaves)</source>
        <translation>Другой код (Enter — выход)</translation>
    </message>
    <message>
        <source>Review (Enter leaves)</source>
        <translation>Разбор (Enter — выход)</translation>
    </message>
    <message>
        <source>At row {row} (Enter leaves)</source>
        <translation>Ряд {row} (Enter — выход)</translation>
    </message>
    <message>
        <source>a row's number</source>
        <translation>номер ряда</translation>
    </message>
    <message>
        <source>any guess</source>
        <translation>любой ход</translation>
    </message>
    <message>
        <source>These marks would leave {left}.</source>
        <translation>После такого ответа осталось бы кодов: {left}.</translation>
    </message>
    <message>
        <source>Enter for the next step, its number for another, or back</source>
        <translation>Enter — следующий шаг, номер — другой шаг, или «назад»</translation>
    </message>
    <message>
        <source>Enter to finish, or the number of a step</source>
        <translation>Enter, чтобы закончить, или номер шага</translation>
    </message>
    <message>
        <source>The others' lines are shown again.</source>
        <translation>Чужие сообщения снова видны.</translation>
    </message>
    <message>
        <source>The codemaker sees your row as you type it.</source>
        <translation>Загадавший видит ваш ряд, пока вы его набираете.</translation>
    </message>
    <message>
        <source>Nobody sees your row until you play it.</source>
        <translation>Ваш ряд никто не видит, пока вы не сделаете ход.</translation>
    </message>
    <message>
        <source>There is no pause.</source>
        <translation>Паузы нет.</translation>
    </message>
    <message>
        <source>{name} is here.</source>
        <translation>{name} здесь.</translation>
    </message>
    <message>
        <source>{name} has gone.</source>
        <translation>{name} больше не в турнире.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Этот раунд</translation>
    </message>
    <message>
        <source>For a friend somewhere else, type invite.</source>
        <translation>Если друг далеко, введите «пригласить».</translation>
    </message>
    <message>
        <source>Type admit or refuse.</source>
        <translation>Введите «впустить» или «отказать».</translation>
    </message>
    <message>
        <source>Type admit to give them that seat, add to let them in as a new player, or refuse.</source>
        <translation>Введите «впустить», чтобы отдать это место, «добавить», чтобы впустить как нового игрока, или «отказать».</translation>
    </message>
    <message>
        <source>type who to see the name</source>
        <translation>введите «кто», чтобы увидеть имя</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>Wait for another player to join</source>
        <translation>Подождите, пока подключится другой игрок</translation>
    </message>
    <message>
        <source>Wait for {name} to begin the board</source>
        <translation>Подождите, пока {name} начнёт отгадывать</translation>
    </message>
    <message>
        <source>try {number}</source>
        <translation>попытка {number}</translation>
    </message>
    <message>
        <source>try {number} of {limit}</source>
        <translation>попытка {number} из {limit}</translation>
    </message>
    <message>
        <source>Row {row}: {what}</source>
        <translation>Ряд {row}: {what}</translation>
    </message>
    <message>
        <source>time ran out</source>
        <translation>время вышло</translation>
    </message>
    <message>
        <source>Time was up, so your row was played as it stood.</source>
        <translation>Время вышло, и ваш ряд сыгран как есть.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Раунд {number} из {rounds}</translation>
    </message>
    <message>
        <source>The clock is stopped</source>
        <translation>Таймер остановлен</translation>
    </message>
    <message>
        <source>More than one row would have to change.</source>
        <translation>Придётся изменить больше одного ряда.</translation>
    </message>
    <message>
        <source>Row {row} is worth another look.</source>
        <translation>Стоит перепроверить ряд {row}.</translation>
    </message>
    <message>
        <source>These rows are worth another look, likeliest first: {rows}.</source>
        <translation>Стоит перепроверить эти ряды, начиная с самого вероятного: {rows}.</translation>
    </message>
    <message>
        <source>Your party</source>
        <translation>Ваш турнир</translation>
    </message>
    <message>
        <source>Strict play: every guess must fit all the marks so far.</source>
        <translation>Строгая игра: каждый ход должен подходить ко всем полученным ответам.</translation>
    </message>
    <message>
        <source>Hosting a match</source>
        <translation>Созданный вами матч</translation>
    </message>
    <message>
        <source>Joining {address}</source>
        <translation>Подключение к {address}</translation>
    </message>
    <message>
        <source>Not begun yet</source>
        <translation>Ещё не начат</translation>
    </message>
    <message>
        <source>Over, but your opponent may have missed the result</source>
        <translation>Окончен, но соперник может не знать итога</translation>
    </message>
    <message>
        <source>{me}, choose a code while {name} looks away</source>
        <translation>{me}, загадайте код, пока {name} не смотрит</translation>
    </message>
    <message>
        <source>Hand over to {me}</source>
        <translation>Теперь играет {me}</translation>
    </message>
    <message>
        <source>{me}, try to crack {name}'s code: {tries}</source>
        <translation>{me}, отгадайте код соперника ({name}): {tries}</translation>
    </message>
    <message>
        <source>How many bulls and cows in {guess}?</source>
        <translation>Сколько быков и коров в {guess}?</translation>
    </message>
    <message>
        <source>Mark the computer's guess: {tries}</source>
        <translation>Ответьте на ход компьютера: {tries}</translation>
    </message>
    <message>
        <source>No code fits these marks</source>
        <translation>К этим ответам не подходит ни один код</translation>
    </message>
    <message>
        <source>Try to crack the code: {tries}</source>
        <translation>Отгадайте код: {tries}</translation>
    </message>
    <message>
        <source>Choose a code for {name} to crack</source>
        <translation>Загадайте код, а {name} будет отгадывать</translation>
    </message>
    <message>
        <source>Wait for {name} to choose a code</source>
        <translation>Подождите, пока {name} загадает код</translation>
    </message>
    <message>
        <source>Try to crack {name}'s code: {tries}</source>
        <translation>Отгадайте код соперника ({name}): {tries}</translation>
    </message>
    <message>
        <source>Wait for the others to finish</source>
        <translation>Подождите, пока закончат остальные</translation>
    </message>
    <message>
        <source>Wait for {name}'s marks</source>
        <translation>Подождите, пока {name} ответит</translation>
    </message>
    <message>
        <source>Wait while {name} tries to crack your code: {tries}</source>
        <translation>Подождите, пока {name} отгадывает ваш код: {tries}</translation>
    </message>
    <message>
        <source>Choose a code for the computer to crack</source>
        <translation>Загадайте код для компьютера</translation>
    </message>
    <message>
        <source>Wait while the computer tries to crack your code: {tries}</source>
        <translation>Подождите, пока компьютер отгадывает ваш код: {tries}</translation>
    </message>
    <message>
        <source>Try to crack the computer's code: {tries}</source>
        <translation>Отгадайте код компьютера: {tries}</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Press {key} to let in</source>
        <translation>Нажмите {key}, чтобы впустить</translation>
    </message>
    <message>
        <source>Press {key} to agree</source>
        <translation>Нажмите {key}, чтобы согласиться</translation>
    </message>
    <message>
        <source>Press Enter for: {button}</source>
        <translation>Нажмите Enter: {button}</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>Crack a code</source>
        <translation>Отгадать код</translation>
    </message>
    <message>
        <source>The computer hides one</source>
        <translation>Загадывает компьютер</translation>
    </message>
    <message>
        <source>Think of a code</source>
        <translation>Загадать код</translation>
    </message>
    <message>
        <source>The computer guesses yours</source>
        <translation>Отгадывает компьютер</translation>
    </message>
    <message>
        <source>The code of {date}, as practice: it does not count for the streak.</source>
        <translation>Код за {date} — это тренировка: в серию он не идёт.</translation>
    </message>
    <message>
        <source>The rules are changed, so this does not count for the streak. Playing it uses up today's attempt.</source>
        <translation>Правила изменены, поэтому эта партия не идёт в серию. Сыграв её, вы потратите сегодняшнюю попытку.</translation>
    </message>
    <message>
        <source>Daily code</source>
        <translation>Код дня</translation>
    </message>
    <message>
        <source>The same code for everyone today</source>
        <translation>Сегодня один код для всех</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Играть с компьютером</translation>
    </message>
    <message>
        <source>A match, at one of four levels</source>
        <translation>Матч, четыре уровня</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>Play a friend here</source>
        <translation>Играть с другом здесь</translation>
    </message>
    <message>
        <source>A match at this keyboard</source>
        <translation>Матч за этой клавиатурой</translation>
    </message>
    <message>
        <source>Match at one screen</source>
        <translation>Матч за одним экраном</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Создать игру</translation>
    </message>
    <message>
        <source>A match for two, or a party</source>
        <translation>Матч на двоих или турнир</translation>
    </message>
    <message>
        <source>Network match</source>
        <translation>Сетевой матч</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Войти в игру</translation>
    </message>
    <message>
        <source>Nearby, by address or by invitation</source>
        <translation>Рядом, по адресу или по приглашению</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Смотреть игру</translation>
    </message>
    <message>
        <source>Play a game number</source>
        <translation>Игра по номеру</translation>
    </message>
    <message>
        <source>Or a code or a puzzle that a friend sent</source>
        <translation>Или код либо задача от друга</translation>
    </message>
    <message>
        <source>Puzzle {number} · {grade}</source>
        <translation>Задача {number} · {grade}</translation>
    </message>
    <message>
        <source>Work out the code</source>
        <translation>Вычислите код</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>One answer, and no luck</source>
        <translation>Один ответ и никакого везения</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Strict play</source>
        <translation>Строгая игра</translation>
    </message>
    <message>
        <source>Every guess must fit the marks so far</source>
        <translation>Каждый ход должен подходить к полученным ответам</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Помощник</translation>
    </message>
    <message>
        <source>For a game on a real board, or in another program</source>
        <translation>Для игры на настоящей доске или в другой программе</translation>
    </message>
    <message>
        <source>Try to crack your friend's code: {tries}</source>
        <translation>Отгадайте код друга: {tries}</translation>
    </message>
    <message>
        <source>A code for a friend</source>
        <translation>Код для друга</translation>
    </message>
    <message>
        <source>Choose one, and send it as a short text</source>
        <translation>Загадайте и отправьте коротким текстом</translation>
    </message>
    <message>
        <source>A friend's code</source>
        <translation>Код друга</translation>
    </message>
    <message>
        <source>Host a party</source>
        <translation>Создать турнир</translation>
    </message>
    <message>
        <source>Up to 40 crack one code</source>
        <translation>Один код, до 40 игроков</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>At a host or a server</source>
        <translation>У хозяина или на сервере</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Научиться играть</translation>
    </message>
    <message>
        <source>One board, with a coach beside you</source>
        <translation>Одна партия с тренером</translation>
    </message>
    <message>
        <source>A rematch on other terms</source>
        <translation>Реванш на других условиях</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>The code has been drawn afresh, from all those that fitted when you began again.</source>
        <translation>Код загадан заново: он выбран из всех, что подходили к этому моменту.</translation>
    </message>
    <message>
        <source>The computer has no code. It gives the marks that leave the most codes, and never lies.</source>
        <translation>У компьютера нет кода. Он даёт ответ, после которого остаётся больше всего кодов, и никогда не лжёт.</translation>
    </message>
    <message>
        <source>Leave only one code, then play it: {tries}</source>
        <translation>Оставьте один возможный код и сыграйте его: {tries}</translation>
    </message>
    <message>
        <source>The code shown is one that fits every row.</source>
        <translation>Показанный код подходит ко всем рядам.</translation>
    </message>
    <message>
        <source>Dodging codemaker</source>
        <translation>Хитрый соперник</translation>
    </message>
    <message>
        <source>It has no code, and you have no luck</source>
        <translation>У него нет кода, и удача ни при чём</translation>
    </message>
</context>
</TS>
