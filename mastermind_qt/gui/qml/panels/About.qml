pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// Shown where there is no notebook: the rules, or the symbols for a code that the player thinks of.
Scrolled {
    id: root

    required property AboutView view
    required property bool digits

    Section {
        Caption {
            text: root.view.title
        }

        Flow {
            width: parent.width
            visible: root.view.palette.length > 0
            spacing: Theme.px(7)

            Repeater {
                model: root.view.palette

                Peg {
                    required property int index
                    required property string modelData

                    objectName: "palette" + index
                    width: Theme.px(root.view.palette.length > 8 ? 33 : 42)
                    symbol: index
                    digits: root.digits
                    Accessible.role: Accessible.Graphic
                    Accessible.name: modelData
                }
            }
        }

        Paragraph {
            objectName: "about"
            text: root.view.text
        }
    }

    Section {
        visible: root.view.levelTitle !== ""

        Caption {
            text: root.view.levelTitle
        }

        Buttons {
            width: parent.width
            buttonHeight: Theme.px(34)
            model: root.view.levels
        }
    }
}
