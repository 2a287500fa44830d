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
    readonly property bool over: view.result.open
    readonly property bool digits: view.board.digits
    readonly property string scene: view.scene
    readonly property bool playing: scene === "play"
    readonly property int sideWidth: Math.round(Math.max(page.width * 0.235, Theme.px(28 * view.board.holes + 70)))

    header: view.header
    spoken: (playing ? qsTr("Digits place pegs, Enter plays them, and Page Up reads a row.") + " " : "") + qsTr("Control B reads the screen.")
    firstTab: view.notebook.writable ? (notebook.item as Notebook)?.keys ?? null : null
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
            view: root.view.banner
            addresses: root.view.addresses
            showsAddresses: root.scene !== "lobby" && root.scene !== "arrivals"
        }

        Loader {
            Layout.fillWidth: true
            active: root.view.duel.open
            visible: active

            sourceComponent: DuelBar {
                view: root.view.duel
                clock: root.view.clock
                tight: root.height < Theme.px(560)
            }
        }

        RowLayout {
            spacing: root.gap

            // In a party the player's last board stays beside the wall and the podium.
            Repeater {
                model: root.scene === "wall" || root.scene === "podium" ? root.view.duel.boards : null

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
                sourceComponent: ({ lobby, watch, ending, arrivals, wall, podium })[root.scene] ?? null
            }

            Item {
                id: side
                Layout.preferredWidth: root.sideWidth
                Layout.fillHeight: true
                visible: root.playing && !root.over

                Loader {
                    id: notebook
                    width: parent.width
                    active: root.view.notebook.open

                    sourceComponent: Notebook {
                        room: side.height
                        view: root.view.notebook
                        digits: root.digits
                    }
                }

                Loader {
                    id: about
                    anchors.fill: parent
                    active: side.visible && !root.view.notebook.open

                    sourceComponent: About {
                        view: root.view.side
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
                    meanings: chat.active ? root.view.side.legend : []
                }
            }

            Board {
                Layout.fillWidth: !root.over
                Layout.fillHeight: true
                Layout.preferredWidth: Math.round(page.width * 0.42)
                visible: root.playing
                view: root.view.board
                panel: root.view.panel
                draft: root.view.draft
                ghost: dragged
            }

            Item {
                id: column
                Layout.preferredWidth: Math.round(page.width * (!root.playing ? 0.25 : root.view.board.holes > 6 ? 0.26 : 0.29))
                Layout.fillHeight: true
                visible: !root.over && root.scene !== "lobby"

                Scrolled {
                    id: tasks
                    width: parent.width
                    height: chat.active ? Math.min(contentHeight, parent.height - Math.max(Theme.px(132), parent.height * 0.3) - root.gap) : parent.height

                    Request {
                        view: root.view.banner
                    }

                    Repeater {
                        model: root.playing ? root.view.duel.boards : null

                        SmallBoard {
                            width: tasks.width
                            height: Math.min(heightFor(Theme.px(22), Math.max(3, rows + (tone !== "good"))), column.height * (root.view.panel.headline ? 0.34 : 0.46))
                            digits: root.digits
                            size: Math.min(Theme.px(22), widest)
                        }
                    }

                    TaskPanel {
                        game: root.view
                    }

                    Loader {
                        width: parent.width
                        active: root.view.wall.ranked
                        visible: active

                        sourceComponent: Standings {
                            view: root.view.wall
                            removes: root.playing
                            digits: root.digits
                        }
                    }

                    HintPanel {
                        width: parent.width
                        view: root.view.hint
                        digits: root.digits
                    }

                    Loader {
                        width: parent.width
                        active: root.view.puzzle.open
                        visible: active

                        sourceComponent: PuzzlePanel {
                            view: root.view.puzzle
                        }
                    }

                    Legend {
                        meanings: (root.playing ? !(chat.active && legend.fits) : root.scene === "watch" || root.scene === "wall" && !root.view.wall.ranked) ? root.view.side.legend : []
                    }
                }

                Loader {
                    id: chat
                    anchors { fill: parent; topMargin: tasks.height > 0 ? tasks.height + root.gap : 0 }
                    active: root.view.chat.open

                    sourceComponent: Chat {
                        view: root.view.chat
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
                    view: root.view.result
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
            panel: root.view.panel
            addresses: root.view.addresses
        }
    }

    Component {
        id: watch

        Watched {
            view: root.view.duel
            digits: root.digits
        }
    }

    Component {
        id: ending

        Ending {
            view: root.view.ending
            digits: root.digits
        }
    }

    Component {
        id: arrivals

        Arrivals {
            view: root.view.wall
            addresses: root.view.addresses
        }
    }

    Component {
        id: wall

        Wall {
            view: root.view.wall
            digits: root.digits
        }
    }

    Component {
        id: podium

        Podium {
            view: root.view.wall
            digits: root.digits
        }
    }
}
