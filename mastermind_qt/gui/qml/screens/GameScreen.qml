pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../board"
import "../controls"
import "../panels"
import "../together"

Page {
    id: root

    required property Game view
    readonly property GameView game: view.shown
    readonly property bool over: game.result.open
    readonly property bool digits: game.digits
    readonly property string scene: game.scene
    readonly property bool playing: scene === "play"
    readonly property int sideWidth: Math.round(Math.max(page.width * 0.235, Theme.px(28 * game.holes + 70)))

    header: view.header
    spoken: (playing ? qsTr("Digits place pegs, Enter plays them, and Page Up reads a row.") + " " : "") + qsTr("Control B reads the screen.")
    firstTab: game.notebook.writable ? (notebook.item as Notebook)?.keys ?? null : null
    Keys.onPressed: event => {
        if ((chat.item as Chat)?.typing)
            return;
        event.accepted = view.press(event.key, event.text, event.nativeScanCode, event.modifiers, event.isAutoRepeat);
        // Enter should now submit what was typed, not press a button that Tab once reached.
        if (event.accepted)
            keyboard.forceActiveFocus();
    }

    ColumnLayout {
        id: page
        anchors.fill: parent
        spacing: root.gap

        Banner {
            Layout.fillWidth: true
            view: root.game.link
            addresses: root.game.addresses
            showsAddresses: root.scene !== "lobby" && root.scene !== "arrivals"
        }

        Loader {
            Layout.fillWidth: true
            active: root.game.scores.open
            visible: active

            sourceComponent: DuelBar {
                view: root.game.scores
                clock: root.game.clock
                tight: root.height < Theme.px(560)
            }
        }

        RowLayout {
            spacing: root.gap

            // In a party the player's last board stays beside the wall and the podium.
            Repeater {
                model: root.scene === "wall" || root.scene === "podium" ? root.game.others : null

                SmallBoard {
                    Layout.preferredWidth: root.sideWidth
                    Layout.fillHeight: true
                    digits: root.digits
                    size: Math.min(widest, Math.max(Theme.px(20), Math.min(Theme.px(40), sizeFor(rows))))
                }
            }

            Loader {
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: sourceComponent !== null
                sourceComponent: ({ lobby: root.game.admission.open && root.game.addresses.open ? hostLobby : lobby, watch, ending, arrivals, wall, podium })[root.scene] ?? null
            }

            Item {
                id: side
                Layout.preferredWidth: root.sideWidth
                Layout.fillHeight: true
                visible: root.playing && !root.over

                Loader {
                    id: notebook
                    width: parent.width
                    active: root.game.notebook.open

                    sourceComponent: Notebook {
                        room: side.height
                        view: root.game.notebook
                        digits: root.digits
                    }
                }

                Loader {
                    id: about
                    anchors.fill: parent
                    active: side.visible && !root.game.notebook.open

                    sourceComponent: About {
                        view: root.game.about
                        digits: root.digits
                    }
                }

                // The legend moves here when the chat needs its room in the right-hand column.
                Legend {
                    id: legend
                    readonly property bool fits: y + height <= side.height

                    anchors.top: parent.top
                    anchors.topMargin: (notebook.active ? notebook.height : (about.item as About)?.contentHeight ?? 0) + root.gap
                    visible: meanings.length > 0 && fits
                    meanings: chat.active ? root.game.about.legend : []
                }
            }

            Board {
                Layout.fillWidth: !root.over
                Layout.fillHeight: true
                Layout.preferredWidth: Math.round(page.width * 0.42)
                visible: root.playing
                game: root.game
                draft: root.view.draft
                ghost: dragged
            }

            Item {
                id: column
                // While somebody knocks, the chat may shrink to its reactions and its box.
                readonly property real aboveChat: height - root.gap - (knocks.active ? Theme.px(78) : Math.max(Theme.px(132), height * 0.3))

                Layout.preferredWidth: Math.round(page.width * (!root.playing ? 0.25 : root.game.holes > 6 ? 0.26 : 0.29))
                Layout.fillHeight: true
                visible: !root.over && root.scene !== "lobby"

                Scrolled {
                    id: tasks
                    width: parent.width
                    height: chat.active ? Math.min(contentHeight, column.aboveChat - knocks.room) : parent.height

                    Request {
                        view: root.game.link
                    }

                    Repeater {
                        model: root.playing ? root.game.others : null

                        SmallBoard {
                            width: tasks.width
                            height: Math.min(heightFor(Theme.px(22), Math.max(3, rows + (tone !== "good"))), column.height * (root.game.panel.headline ? 0.34 : 0.46))
                            digits: root.digits
                            size: Math.min(Theme.px(22), widest)
                        }
                    }

                    TaskPanel {
                        game: root.view
                    }

                    Loader {
                        width: parent.width
                        active: root.game.codesLeft.open
                        visible: active

                        sourceComponent: Section {
                            spacing: 0

                            Caption {
                                text: root.game.codesLeft.title
                            }

                            Count {
                                count: root.game.codesLeft.count
                                total: root.game.codesLeft.total
                            }
                        }
                    }

                    Loader {
                        width: parent.width
                        active: root.game.wall.ranked
                        visible: active

                        sourceComponent: Standings {
                            view: root.game.wall
                            removes: root.playing
                            digits: root.digits
                        }
                    }

                    HintPanel {
                        width: parent.width
                        view: root.game.coach
                        digits: root.digits
                    }

                    Loader {
                        width: parent.width
                        active: root.game.puzzle.open
                        visible: active

                        sourceComponent: PuzzlePanel {
                            view: root.game.puzzle
                        }
                    }

                    Legend {
                        meanings: (root.playing ? !(chat.active && legend.fits) : root.scene === "watch" || root.scene === "wall" && !root.game.wall.ranked) ? root.game.about.legend : []
                    }
                }

                // Beneath the tasks, so that a knock moves none of their buttons.
                Loader {
                    id: knocks
                    readonly property real room: active ? height + root.gap : 0

                    anchors { top: parent.top; topMargin: tasks.height > 0 ? tasks.height + root.gap : 0 }
                    width: parent.width
                    height: Math.min(implicitHeight, Math.max(parent.height * 0.3, column.aboveChat - tasks.contentHeight - root.gap))
                    active: column.visible && root.scene !== "arrivals" && root.game.admission.count > 0

                    sourceComponent: Knocks {
                        view: root.game.admission
                    }
                }

                Loader {
                    id: chat
                    anchors { fill: parent; topMargin: knocks.anchors.topMargin + knocks.room }
                    active: root.game.chat.open

                    sourceComponent: Chat {
                        view: root.game.chat
                        admission: root.game.admission
                        onDone: root.keyboard.forceActiveFocus()
                    }
                }
            }

            Loader {
                Layout.fillWidth: true
                Layout.fillHeight: true
                active: root.over
                visible: active

                sourceComponent: Result {
                    view: root.game.result
                    buttons: root.game.panel.buttons
                }
            }
        }
    }

    DragGhost {
        id: dragged
        digits: root.digits
    }

    Component {
        id: lobby

        Lobby {
            panel: root.game.panel
            addresses: root.game.addresses
        }
    }

    Component {
        id: hostLobby

        HostLobby {
            game: root.game
        }
    }

    Component {
        id: watch

        Watched {
            game: root.game
            digits: root.digits
        }
    }

    Component {
        id: ending

        Ending {
            view: root.game.ending
            digits: root.digits
        }
    }

    Component {
        id: arrivals

        PartyLobby {
            game: root.game
        }
    }

    Component {
        id: wall

        Wall {
            view: root.game.wall
            digits: root.digits
        }
    }

    Component {
        id: podium

        Podium {
            view: root.game.wall
            digits: root.digits
        }
    }
}
